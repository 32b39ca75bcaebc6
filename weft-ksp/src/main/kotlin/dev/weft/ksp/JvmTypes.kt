package dev.weft.ksp

import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSType
import com.google.devtools.ksp.symbol.KSTypeAlias
import com.google.devtools.ksp.symbol.KSTypeParameter
import com.google.devtools.ksp.symbol.Modifier
import com.google.devtools.ksp.symbol.Nullability
import com.google.devtools.ksp.symbol.Variance
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.Misuse
import dev.weft.processor.model.TypeRef

/** The class of a type, behind any alias, or null for a type variable or a type that cannot be found. */
internal fun KSType.asClass(): KSClassDeclaration? = when (val named = declaration) {
    is KSTypeAlias -> named.type.resolve().asClass()
    else -> (named as? KSClassDeclaration).takeUnless { isError }
}

/** Whether null is declared to be one of the type's values. A Java type that does not say is taken as not null. */
internal fun KSType.allowsNull(): Boolean =
    nullability == Nullability.NULLABLE || (declaration as? KSTypeAlias)?.type?.resolve()?.allowsNull() == true

/** The type that an alias stands for, with the alias's arguments filled in. Any other type stands for itself. */
internal fun KSType.withoutAlias(resolver: Resolver): KSType {
    val alias = declaration as? KSTypeAlias ?: return this
    val given = alias.typeParameters.map { it.name }.zip(arguments).toMap()

    fun fill(type: KSType): KSType {
        val variable = given[(type.declaration as? KSTypeParameter)?.name]?.type?.resolve()
        if (variable != null) return if (type.isMarkedNullable) variable.makeNullable() else variable
        return type.replace(
            type.arguments.map { argument ->
                val filled = argument.type?.let { resolver.createKSTypeReferenceFromKSType(fill(it.resolve())) }
                if (filled == null) argument else resolver.getTypeArgument(filled, argument.variance)
            },
        )
    }
    val target = alias.type.resolve().let { if (given.isEmpty()) it else fill(it) }.withoutAlias(resolver)
    return if (isMarkedNullable) target.makeNullable() else target
}

internal fun KSType.isValueClass(): Boolean =
    asClass()?.modifiers.orEmpty().any { it == Modifier.VALUE || it == Modifier.INLINE }

/** Whether the type, or any of its arguments at any depth, passes a test. */
internal fun KSType.mentions(test: (KSType) -> Boolean): Boolean =
    test(this) || arguments.any { it.type?.resolve()?.mentions(test) == true }

/** Gives Kotlin's types as Java sees them. */
internal class JvmTypes(private val resolver: Resolver) {
    /** Converts a type, or fails on the symbol that uses it if any part of it cannot be found. */
    fun of(written: KSType, user: KSAnnotated, boxed: Boolean = false): TypeRef {
        val type = written.withoutAlias(resolver)
        if (type.isError) throw unresolved(type, user)
        val named = type.asClass() ?: return TypeRef.Variable(type.declaration.name)
        val builtIn = named.name.takeIf { named.packageName.asString() == "kotlin" }
        val primitive = PRIMITIVES[builtIn]
        val element = PRIMITIVES[builtIn?.removeSuffix("Array")]
        return when {
            primitive != null && !boxed && type.nullability == Nullability.NOT_NULL -> primitive
            primitive == null && element != null -> TypeRef.Array(element)
            builtIn == "Array" -> TypeRef.Array(arrayElement(type, user))
            else -> TypeRef.Declared(javaName(named), named.jvmVisibility(), arguments(type, named, user), null)
        }
    }

    /** The type's first argument, which [TypeRef.hasConcreteArgument] has shown to be there. */
    fun firstArgument(type: KSType): KSType = type.withoutAlias(resolver).arguments[0].type!!.resolve()

    private fun arrayElement(array: KSType, user: KSAnnotated): TypeRef {
        val element = array.arguments.firstOrNull()?.takeUnless { it.variance == Variance.CONTRAVARIANT }?.type
        return of(element?.resolve() ?: resolver.builtIns.anyType, user, boxed = true)
    }

    private fun javaName(type: KSClassDeclaration): ClassId {
        if (type.packageName.asString() == "kotlin.coroutines" && type.name.startsWith("SuspendFunction")) {
            return ClassId.of("kotlin.jvm.functions", "Function${type.typeParameters.size}")
        }
        val mapped = type.qualifiedName?.let(resolver::mapKotlinNameToJava)?.asString() ?: return type.classId()
        val (classes, packages) = mapped.split('.').partition { it[0].isUpperCase() }
        return ClassId(packages.joinToString("."), classes)
    }

    // The JVM's form of a suspending function has other arguments, and an inner class shares those of the class
    // around it. Generated code uses both as raw types.
    private fun arguments(type: KSType, named: KSClassDeclaration, user: KSAnnotated): List<TypeRef> {
        if (type.mentions { it.isSuspendFunctionType } || Modifier.INNER in named.modifiers) return emptyList()
        return type.arguments.map { argument ->
            val bound = argument.type?.let { of(it.resolve(), user, boxed = true) }
            when (argument.variance) {
                Variance.INVARIANT if bound != null -> bound
                Variance.STAR -> TypeRef.Wildcard(null, false)
                else -> TypeRef.Wildcard(bound, argument.variance == Variance.CONTRAVARIANT)
            }
        }
    }

    private fun unresolved(type: KSType, user: KSAnnotated): Misuse {
        val name = type.declaration.name.removeSurrounding("<ERROR TYPE: ", ">")
        val at = declarationOf(user)
        val aboutViews = " Only a data class with @Component has views, or a Java record in another module. Where " +
            "two nested ones in a package share a name, theirs start with the outer class, as in Outer_$name."
        return Misuse.unresolved(
            at,
            "The type $name of ${at.name()} cannot be found.",
            "Check its spelling and its import." + if (name.endsWith("Ref") || name.endsWith("Mut")) aboutViews else "",
        )
    }

    private companion object {
        val PRIMITIVES: Map<String?, TypeRef.Primitive> = (TypeRef.Primitive.entries - TypeRef.Primitive.VOID)
            .associateBy { it.simpleName().replaceFirstChar(Char::uppercase) }
    }
}
