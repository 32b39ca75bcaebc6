package dev.weft.ksp

import com.google.devtools.ksp.processing.CodeGenerator
import com.google.devtools.ksp.processing.Dependencies
import com.google.devtools.ksp.processing.KSPLogger
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.processing.SymbolProcessor
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSFile
import com.google.devtools.ksp.symbol.Origin
import dev.weft.processor.generate.Generator
import dev.weft.processor.model.Api
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.Misuse
import dev.weft.processor.model.TypeModel
import java.util.EnumMap

/**
 * Runs KSP's rounds. Each round reads all that has not been written yet, since a symbol from an earlier round never
 * sees the types generated since. What is still faulty in the last round is reported.
 */
internal class KotlinProcessor(private val output: CodeGenerator, private val logger: KSPLogger) : SymbolProcessor {
    /** Each stage names the classes that those before it generate. */
    private enum class Stage { COMPONENTS, ROWS, SYSTEMS }

    private val finished = HashSet<Pair<String, ClassId>>()
    private val written = HashSet<ClassId>()
    private val packagesWithProperties = HashSet<String>()
    private val misuses = EnumMap<Stage, MutableList<Misuse>>(Stage::class.java)
    private var usersClasses = emptySet<ClassId>()

    override fun process(resolver: Resolver): List<KSAnnotated> {
        val files = resolver.getAllFiles().sortedBy { it.filePath }.toList()
        val topLevel = files.flatMap { it.declarations }.filterIsInstance<KSClassDeclaration>()
        usersClasses = topLevel.map { it.classId() }.toSet() - written
        misuses.clear()
        if (!generate(resolver, files.kotlinDeclarations()) && misuses.isEmpty()) {
            writeProperties(resolver, files)
        }
        return emptyList()
    }

    /** Runs the stages until one has written something, so that another round follows. Returns whether one has. */
    private fun generate(resolver: Resolver, declared: List<KSDeclaration>): Boolean {
        val classes = declared.filterIsInstance<KSClassDeclaration>()
        val components = classes.filter { it.getsColumn() }
        val systems = declared.filter { it.isSystemOrObserver() }.groupBy(resolver::ownerOf)
        val names = GeneratedNames(components.map { it.classId() }, systems.keys, usersClasses)
        val before = written.size
        return Stage.entries.any { stage ->
            when (stage) {
                Stage.COMPONENTS -> {
                    components.forEach {
                        run(stage, "column", it.classId()) { _ -> ComponentReader(resolver, names).read(it) }
                    }
                    classes.filter { it.has(Api.DESCRIBED) }.flatMap(DescribedReader::covered).forEach {
                        run(stage, "members", it.classId()) { _ -> DescribedReader.read(it) }
                    }
                }

                Stage.ROWS -> classes.filter { it.has(Api.ROW) }.forEach {
                    run(stage, "query", it.classId()) { _ -> RowReader(resolver).read(it) }
                }

                Stage.SYSTEMS -> systems.forEach { (owner, functions) ->
                    run(stage, "systems", owner) { SystemsReader(resolver, names).read(owner, functions, it) }
                }
            }
            written.size > before
        }
    }

    /** Reads, checks and writes one [product] of a type, unless an earlier round has. */
    private fun run(stage: Stage, product: String, type: ClassId, read: (report: (Misuse) -> Unit) -> TypeModel) {
        if (product to type in finished) return
        val found = ArrayList<Misuse>()
        try {
            val model = read(found::add)
            val result = Generator.generate(model)
            found += result.misuses()
            if (found.isEmpty()) {
                result.files().forEach { requireFree(it.name(), model) }
                result.files().forEach { save(it.name(), "java", it.text()) }
                finished += product to type
            }
        } catch (misuse: Misuse) {
            found += misuse
        }
        if (found.isNotEmpty()) misuses.getOrPut(stage, ::ArrayList) += found
    }

    private fun requireFree(name: ClassId, model: TypeModel) {
        if (name in usersClasses || name in written) {
            throw Misuse(
                model.declaration(),
                "name-taken",
                "Weft writes ${name.simpleName()} for ${model.type().simpleName()}, but the package has one.",
                "Rename one of the two.",
            )
        }
    }

    // The file is named after one of the package's own, so that another module with this package picks another name.
    private fun writeProperties(resolver: Resolver, files: List<KSFile>) {
        for ((name, inPackage) in files.groupBy { it.packageName.asString() }) {
            val first = inPackage.filter { it.origin == Origin.KOTLIN }.minOfOrNull { it.fileName } ?: continue
            val text = if (name in packagesWithProperties) null else ViewProperties(resolver).write(name, inPackage)
            if (text != null) {
                packagesWithProperties += name
                save(ClassId.of(name, first.removeSuffix(".kt") + "_Views"), "kt", text)
            }
        }
    }

    // A class's name and a package's properties depend on other files too, so any change has all written again.
    private fun save(name: ClassId, extension: String, text: String) {
        written += name
        output.createNewFile(Dependencies.ALL_FILES, name.packageName(), name.simpleName(), extension).use {
            it.write(text.toByteArray())
        }
    }

    /** Reports the misuses. A faulty type leaves its classes unwritten, and to report each use of those is noise. */
    override fun finish() {
        val firstFaulty = misuses.keys.firstOrNull()
        for ((stage, found) in misuses) {
            found.filter { stage == firstFaulty || !it.mayResolve() }.forEach {
                logger.error(it.text(), (it.origin() as NodeOrigin).node)
            }
        }
    }
}
