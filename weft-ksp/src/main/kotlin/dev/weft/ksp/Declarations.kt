package dev.weft.ksp

import com.google.devtools.ksp.getClassDeclarationByName
import com.google.devtools.ksp.isJavaPackagePrivate
import com.google.devtools.ksp.isPrivate
import com.google.devtools.ksp.isProtected
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.ClassKind
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSDeclarationContainer
import com.google.devtools.ksp.symbol.KSFile
import com.google.devtools.ksp.symbol.KSFunctionDeclaration
import com.google.devtools.ksp.symbol.KSNode
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.KSValueParameter
import com.google.devtools.ksp.symbol.Modifier
import com.google.devtools.ksp.symbol.Origin
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.Declaration
import dev.weft.processor.model.Declaration.Trait
import dev.weft.processor.model.Misuse
import dev.weft.processor.model.Visibility
import javax.lang.model.SourceVersion

/** The place in the user's source that KSP knows as a node. */
internal data class NodeOrigin(val node: KSNode) : dev.weft.processor.model.Origin

internal val KSDeclaration.name: String get() = simpleName.asString()

internal val KSDeclaration.isKotlin: Boolean get() = origin == Origin.KOTLIN || origin == Origin.KOTLIN_LIB

internal fun KSClassDeclaration.classId(): ClassId =
    (parentDeclaration as? KSClassDeclaration)?.classId()?.nested(name) ?: ClassId.of(packageName.asString(), name)

internal fun Resolver.find(type: ClassId): KSClassDeclaration? = getClassDeclarationByName(type.qualifiedName())

/** All that the Kotlin files among these declare, at any depth of classes. Java's are for its own processor. */
internal fun List<KSFile>.kotlinDeclarations(): List<KSDeclaration> =
    filter { it.origin == Origin.KOTLIN }.flatMap { it.allDeclarations() }.filter { it.origin == Origin.KOTLIN }

private fun KSDeclarationContainer.allDeclarations(): Sequence<KSDeclaration> =
    declarations.flatMap { sequenceOf(it) + (it as? KSClassDeclaration)?.allDeclarations().orEmpty() }

/** Who can use a declaration from Java, to which `internal` is public. */
internal fun KSDeclaration.jvmVisibility(): Visibility = generateSequence(this) { it.parentDeclaration }.maxOf {
    when {
        it.isPrivate() -> Visibility.PRIVATE
        it.isProtected() || it.isJavaPackagePrivate() -> Visibility.PACKAGE
        else -> Visibility.PUBLIC
    }
}

/** Whether generated code in a package can use the declaration. */
internal fun KSDeclaration.isVisibleFrom(targetPackage: String): Boolean =
    jvmVisibility().allows(targetPackage, packageName.asString())

/** Whether Java calls the function without an instance from the user: it is top-level, or an object's. */
internal fun KSFunctionDeclaration.needsNoInstance(): Boolean =
    (parentDeclaration as? KSClassDeclaration)?.let { it.classKind == ClassKind.OBJECT } ?: true

/** Describes a class, a function, a property or a parameter in the model's terms. */
internal fun declarationOf(symbol: KSAnnotated, jvmName: String? = null): Declaration {
    val name = when (symbol) {
        is KSDeclaration -> symbol.name
        is KSValueParameter -> symbol.name?.asString().orEmpty()
        else -> symbol.toString()
    }
    val kind = when (symbol) {
        is KSValueParameter -> Declaration.Kind.PARAMETER
        is KSFunctionDeclaration, is KSPropertyDeclaration -> Declaration.Kind.METHOD
        is KSClassDeclaration if symbol.classKind == ClassKind.INTERFACE -> Declaration.Kind.INTERFACE
        else -> Declaration.Kind.CLASS
    }
    return Declaration(
        NodeOrigin(symbol),
        name,
        jvmName ?: name,
        kind,
        (symbol as? KSDeclaration)?.jvmVisibility() ?: Visibility.PUBLIC,
        Trait.entries.filter { symbol is KSDeclaration && symbol.has(it) }.toSet(),
        symbol.jvmAnnotations().mapNotNull { it.classId() }.toSet(),
    )
}

private fun KSDeclaration.has(trait: Trait): Boolean = when (trait) {
    Trait.STATIC -> this is KSFunctionDeclaration && needsNoInstance()
    Trait.SEALED -> Modifier.SEALED in modifiers
    Trait.HAS_TYPE_PARAMETERS -> typeParameters.isNotEmpty()
    Trait.HAS_PARAMETERS -> this is KSFunctionDeclaration && (parameters.isNotEmpty() || extensionReceiver != null)
    Trait.DECLARES_EXCEPTIONS -> has(Jvm.THROWS)
}

internal fun misuse(at: KSAnnotated, code: String, problem: String, remedy: String): Misuse =
    Misuse(declarationOf(at), code, problem, remedy)

/** The name by which Java calls a function or reads a property. It refuses one that Java cannot write. */
internal fun Resolver.callableName(member: KSDeclaration): String {
    val name = when (member) {
        is KSPropertyDeclaration -> member.getter?.let(::getJvmName)
        else -> getJvmName(member as KSFunctionDeclaration)
    }
    if (name == null || !isJavaName(name) || name == "getClass" || member.has(Jvm.SYNTHETIC)) {
        throw misuse(
            member,
            "not-accessible",
            "Generated code is Java, which cannot call ${member.name}.",
            "Give it a name that Java allows, no value class among its types, and no @JvmSynthetic.",
        )
    }
    return name
}

internal fun isJavaName(name: String): Boolean = SourceVersion.isIdentifier(name) && !SourceVersion.isKeyword(name)

/** The annotations that change what Java sees of Kotlin, and the class that marks a record. */
internal object Jvm {
    val FIELD: ClassId = ClassId.of("kotlin.jvm", "JvmField")
    val RECORD: ClassId = ClassId.of("kotlin.jvm", "JvmRecord")
    val STATIC: ClassId = ClassId.of("kotlin.jvm", "JvmStatic")
    val SYNTHETIC: ClassId = ClassId.of("kotlin.jvm", "JvmSynthetic")
    val THROWS: ClassId = ClassId.of("kotlin.jvm", "Throws")
    val TRANSIENT: ClassId = ClassId.of("kotlin.jvm", "Transient")
    val RECORD_CLASS: ClassId = ClassId.of("java.lang", "Record")
}
