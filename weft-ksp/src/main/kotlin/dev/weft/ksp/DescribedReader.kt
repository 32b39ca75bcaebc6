package dev.weft.ksp

import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.Modifier
import dev.weft.processor.model.DescribedModel

/** Reads the types that `@Described` covers. */
internal object DescribedReader {
    /** The annotated type, the data classes and sealed types in it, and their variants. */
    fun covered(annotated: KSClassDeclaration): List<KSClassDeclaration> {
        val found = LinkedHashSet<KSClassDeclaration>()

        fun collect(type: KSClassDeclaration, wanted: Boolean) {
            val covered = wanted || type.isDataClass() || Modifier.SEALED in type.modifiers
            if (!covered || found.add(type)) {
                type.getSealedSubclasses().forEach { collect(it, true) }
                type.declarations.filterIsInstance<KSClassDeclaration>().forEach { collect(it, false) }
            }
        }
        collect(annotated, true)
        return found.filter { it.storedProperties().isNotEmpty() || it.getSealedSubclasses().any() }
    }

    fun read(type: KSClassDeclaration): DescribedModel = DescribedModel(
        declarationOf(type),
        type.classId(),
        type.storedProperties().map { if (it.isDelegated()) "${it.name}\$delegate" else it.name },
        type.getSealedSubclasses().map { it.classId() }.toList(),
        type.isDataClass() && type.differenceFromRecord() == null,
    )
}
