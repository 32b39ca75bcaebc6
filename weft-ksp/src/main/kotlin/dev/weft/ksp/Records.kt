package dev.weft.ksp

import com.google.devtools.ksp.getConstructors
import com.google.devtools.ksp.getDeclaredFunctions
import com.google.devtools.ksp.getDeclaredProperties
import com.google.devtools.ksp.isPrivate
import com.google.devtools.ksp.isProtected
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.ClassKind
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSFunctionDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.KSType
import com.google.devtools.ksp.symbol.Modifier
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.Misuse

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

/** Why a data class or an object is more than the values in its constructor, or null if it is just like a record. */
internal fun KSClassDeclaration.differenceFromRecord(): Misuse? {
    val fields = recordFields()
    getDeclaredProperties().find {
        isSingleton() && it.isMutable && (it.hasBackingField || it.isDelegated())
    }?.let {
        return misuse(
            it,
            "lost-write",
            "$name is an object, so no snapshot, save or hash would hold its var ${it.name}.",
            "Make $name a data class, or move ${it.name} into a resource.",
        )
    }
    fields.find { it is KSPropertyDeclaration && it.isMutable }?.let {
        return misuse(
            it,
            "lost-write",
            "$name is stored field by field and handed out as a copy, so a write to the var ${it.name} would be lost.",
            "Make it a val and write through the Mut view, or remove @Component to hold it as an object.",
        )
    }
    if (isSingleton()) return null
    if (!fields.map { it.name }.containsAll(ClassSource(this).delegates)) {
        return misuse(
            this,
            "lost-write",
            "$name is stored as the values in its constructor, so the object that it delegates to would be lost.",
            "Delegate to one of its properties, or remove @Component to hold it as an object.",
        )
    }
    fields.find { it.has(Jvm.TRANSIENT) }?.let {
        return misuse(
            it,
            "misplaced-annotation",
            "@Transient has no effect on ${it.name}, since all of a component's arrays are saved.",
            "Move it into a component of its own, with Weft's @Transient on the class.",
        )
    }
    val other = (sequenceOf(this) + supertypes()).flatMap { it.storedProperties() }.find { it !in fields }
    return other?.let {
        misuse(
            if (it.parentDeclaration == this) it else this,
            "lost-write",
            "$name is stored as the values in its constructor, so what ${it.name} holds would be lost.",
            "Move it there, give it a getter and no field, or remove @Component to hold it as an object.",
        )
    }
}

/** Why generated code cannot take a data class apart and put it together, or null if it can. */
internal fun KSClassDeclaration.hiddenPart(): Misuse? {
    val parts = recordFields() + listOfNotNull(primaryConstructor.takeIf { isDataClass() })
    if (parts.any { it.isPrivate() || it.isProtected() }) {
        return misuse(
            recordFields().find { it.isPrivate() || it.isProtected() } ?: this,
            "not-accessible",
            "Generated code cannot reach the constructor and all the properties of $name.",
            "Make them public or internal, or remove @Component to hold it as an object.",
        )
    }
    return recordFields().find { it.fieldType.isValueClass() }?.let {
        misuse(
            it,
            "not-accessible",
            "Generated code is Java, which cannot read ${it.name}, since its type is a value class.",
            "Hold the plain value or a data class, or remove @Component to hold $name as an object.",
        )
    }
}

internal fun KSType.isValueClass(): Boolean =
    asClass()?.modifiers.orEmpty().any { it == Modifier.VALUE || it == Modifier.INLINE }
