package dev.weft.ksp

import com.google.devtools.ksp.getConstructors
import com.google.devtools.ksp.getDeclaredFunctions
import com.google.devtools.ksp.getDeclaredProperties
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.ClassKind
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSFunctionDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.KSType
import com.google.devtools.ksp.symbol.Modifier
import dev.weft.processor.model.ClassId

// What a Java record and a Kotlin data class have in common: each is made from its fields, and can be taken apart.

internal fun KSClassDeclaration.isDataClass(): Boolean = classKind == ClassKind.CLASS && Modifier.DATA in modifiers

internal fun KSClassDeclaration.isJavaRecord(): Boolean = !isKotlin && extends(Jvm.RECORD_CLASS)

internal fun KSClassDeclaration.isSingleton(): Boolean = classKind == ClassKind.OBJECT && !isCompanionObject

internal fun KSClassDeclaration.extends(type: ClassId): Boolean = supertypes().any { it.classId() == type }

/** All the classes and interfaces above this one that can be found, nearest first. */
internal fun KSClassDeclaration.supertypes(): Sequence<KSClassDeclaration> =
    superTypes.mapNotNull { it.resolve().asClass() }.flatMap { sequenceOf(it) + it.supertypes() }.distinct()

/** The properties of this class alone that have a field in each instance. */
internal fun KSClassDeclaration.storedProperties(): List<KSPropertyDeclaration> = getDeclaredProperties()
    .filter { (it.hasBackingField || it.isDelegated()) && Modifier.JAVA_STATIC !in it.modifiers }
    .takeIf { classKind == ClassKind.CLASS }
    .orEmpty()
    .toList()

/** What a data class or a Java record is made from, in order: properties, or accessors. Any other class has none. */
internal fun KSClassDeclaration.recordFields(): List<KSDeclaration> = when {
    isDataClass() -> primaryConstructor?.parameters.orEmpty().map { parameter ->
        getDeclaredProperties().first { it.simpleName == parameter.name && it.extensionReceiver == null }
    }

    isJavaRecord() -> {
        val accessors = getDeclaredFunctions().filter { it.parameters.isEmpty() }.associateBy { it.name }
        // KSP marks the canonical constructor only in a class file.
        (primaryConstructor?.let(::sequenceOf) ?: getConstructors())
            .map { constructor -> constructor.parameters.map { accessors[it.name?.asString()] } }
            .filter { null !in it }
            .maxByOrNull { it.size }
            .orEmpty()
            .filterNotNull()
    }

    else -> emptyList()
}

/** The type of one of the [recordFields]. */
internal val KSDeclaration.fieldType: KSType
    get() = (if (this is KSPropertyDeclaration) type else (this as KSFunctionDeclaration).returnType!!).resolve()

/** What Java writes after a value and a dot, to read one of its [recordFields]. */
internal fun Resolver.getterOf(field: KSDeclaration): String {
    val owner = field.parentDeclaration as KSClassDeclaration
    return when {
        field.has(Jvm.FIELD) -> field.name
        owner.has(Jvm.RECORD) || owner.extends(Jvm.RECORD_CLASS) -> "${field.name}()"
        else -> "${callableName(field)}()"
    }
}

/**
 * The name of a view's methods for one of the [recordFields]. It avoids what Java reserves, and a name such as `isOn`,
 * which Kotlin would take for a read-only property of the view itself.
 */
internal val KSDeclaration.viewName: String
    get() = if (isKotlin && (!isJavaName(name) || TAKEN.matches(name))) NOT_IN_JAVA.replace(name, "_") + "_" else name

private val TAKEN = Regex("is[^a-z].*|clone|finalize|getClass|hashCode|notify|notifyAll|toString|wait")
private val NOT_IN_JAVA = Regex("""^\d|\P{javaJavaIdentifierPart}""")
