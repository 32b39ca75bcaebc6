package dev.weft.ksp

import com.google.devtools.ksp.getDeclaredProperties
import com.google.devtools.ksp.isPrivate
import com.google.devtools.ksp.isProtected
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import dev.weft.processor.model.Misuse

// What Kotlin allows in a data class and Java does not in a record, so that the shared checks know nothing of it.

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
