package dev.weft.ksp

import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSAnnotation
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.KSType
import com.google.devtools.ksp.symbol.Origin
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.Misuse

/** The annotations on a symbol, with those that the JVM will have on its getter or its field. */
internal fun KSAnnotated.jvmAnnotations(): Sequence<KSAnnotation> =
    if (this is KSPropertyDeclaration) annotations + getter?.annotations.orEmpty() else annotations

/** The annotation's class, or null if that cannot be found. */
internal fun KSAnnotation.classId(): ClassId? = annotationType.resolve().asClass()?.classId()

internal fun KSAnnotated.has(annotation: ClassId): Boolean = jvmAnnotations().any { it.classId() == annotation }

/** The values that a member of an annotation was given: none for its default, and several for an array. */
internal fun KSAnnotated.values(annotation: ClassId, member: String): List<Any?> = jvmAnnotations()
    .filter { it.classId() == annotation }
    .take(1)
    .flatMap { it.arguments }
    .filter { (it.name?.asString() ?: "value") == member && it.origin != Origin.SYNTHETIC }
    .flatMap { argument -> argument.value.let { (it as? Array<*>)?.asList() ?: it as? List<*> ?: listOf(it) } }
    .toList()

internal fun KSAnnotated.flag(annotation: ClassId, member: String): Boolean = true in values(annotation, member)

/** The name of the enum constant that a member was given, if any. */
internal fun KSAnnotated.constant(annotation: ClassId, member: String): String? =
    (values(annotation, member).firstOrNull() as? KSClassDeclaration)?.name

internal fun KSAnnotated.classes(annotation: ClassId, member: String): List<KSType> = values(annotation, member).map {
    (it as? KSType)?.takeUnless(KSType::isError)
        ?: throw Misuse.unresolved(
            declarationOf(this),
            "@${annotation.simpleName()} names a class that cannot be found.",
            "Check its spelling and its import.",
        )
}
