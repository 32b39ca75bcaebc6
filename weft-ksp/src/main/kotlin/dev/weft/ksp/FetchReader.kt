package dev.weft.ksp

import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSFunctionDeclaration
import com.google.devtools.ksp.symbol.KSType
import com.google.devtools.ksp.symbol.Origin
import dev.weft.processor.model.Api
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.ComponentModel
import dev.weft.processor.model.Declaration
import dev.weft.processor.model.EntityParameter
import dev.weft.processor.model.Fetch
import dev.weft.processor.model.Filter
import dev.weft.processor.model.Misuse
import dev.weft.processor.model.Parameter
import dev.weft.processor.model.TypeRef
import dev.weft.processor.model.TypeUse

/** Reads what systems and rows have in common: components, views of them, and filters. */
internal class FetchReader(private val resolver: Resolver) {
    private val types = JvmTypes(resolver)

    /** Reads a parameter, or a member of a row, as the entity or one of its components. */
    fun read(symbol: KSAnnotated, at: Declaration, type: KSType, optional: Boolean): Parameter {
        val declared = if (isUnit(type)) TypeRef.Primitive.VOID else types.of(type, symbol)
        if (EntityParameter.accepts(declared)) return EntityParameter(at, declared)
        val form = form(type)
        val component = when (form) {
            Fetch.Form.VALUE, Fetch.Form.RESULT -> type
            Fetch.Form.MUT -> if (declared.hasConcreteArgument()) types.firstArgument(type) else type
            else -> type.asClass()!!.classes(Api.VIEW_OF, "value")[0]
        }
        val via = symbol.classes(Api.VIA, "value").firstOrNull()?.let { typeUse(symbol, it) }
        val use = typeUse(symbol, component, boxed = form != Fetch.Form.VALUE)
        return Fetch(at, declared, form, use, column(symbol, component), optional, via)
    }

    /** Reads what a function returns, or gives null if that is nothing. */
    fun result(function: KSFunctionDeclaration): Fetch? {
        val type =
            function.returnType?.resolve()?.takeUnless { isUnit(it) || it == resolver.builtIns.nothingType }
                ?: return null
        // A body after = gives its value to the function, though its author may not mean it as a component.
        val isPlainComponent = !type.allowsNull() && type.asClass()?.has(Api.COMPONENT) == true
        if (type.isValueClass() || !(isPlainComponent || type.isError || writesItsType(function))) {
            throw misuse(
                function,
                "bad-signature",
                "${function.name} returns $type, which would be written to each entity as a component.",
                "If it should return nothing, put its body in braces. Otherwise write its return type, " +
                    "which cannot be a value class.",
            )
        }
        val use = typeUse(function, type)
        val column = column(function, type)
        return Fetch(declarationOf(function), use.type(), Fetch.Form.RESULT, use, column, type.allowsNull(), null)
    }

    private fun writesItsType(function: KSFunctionDeclaration): Boolean {
        var depth = 0
        val afterParameters = function.tokens().dropWhile { it != "(" }.dropWhile {
            if (it == "(") depth++
            if (it == ")") depth--
            depth > 0
        }
        return afterParameters.elementAtOrNull(1) == ":"
    }

    private fun isUnit(type: KSType): Boolean = type.asClass() == resolver.builtIns.unitType.declaration

    private fun column(user: KSAnnotated, component: KSType): ClassId? {
        val type = component.asClass()?.takeIf { it.has(Api.COMPONENT) } ?: return null
        val column = ComponentModel.columnOf(type.classId())
        val needed = type.isJavaRecord() || type.has(Jvm.RECORD) || (type.origin == Origin.KOTLIN && type.getsColumn())
        return when {
            // Java's processor writes this one, when javac runs after Kotlin's compiler.
            needed && type.origin == Origin.JAVA -> column

            needed -> generated(user, type, column).classId()

            else -> column.takeIf { type.isKotlin && resolver.find(it) != null }
        }
    }

    /** Finds a class that was generated for a type, in an earlier round or another build. */
    fun generated(user: KSAnnotated, type: KSClassDeclaration, name: ClassId): KSClassDeclaration =
        resolver.find(name) ?: throw Misuse.notGenerated(declarationOf(user), type.classId())

    private fun form(type: KSType): Fetch.Form {
        val named = type.asClass()
        return when {
            named?.classId() == Api.MUT -> Fetch.Form.MUT
            named == null || !named.has(Api.VIEW_OF) -> Fetch.Form.VALUE
            named.flag(Api.VIEW_OF, "setters") -> Fetch.Form.FIELDS_VIEW
            named.flag(Api.VIEW_OF, "mutable") -> Fetch.Form.WHOLE_VIEW
            else -> Fetch.Form.REF_VIEW
        }
    }

    fun filters(symbol: KSAnnotated): List<Filter> = Filter.Kind.entries
        .map { kind -> kind to symbol.classes(kind.annotation(), "value").map { typeUse(symbol, it) } }
        .filter { (_, named) -> named.isNotEmpty() }
        .map { (kind, named) -> Filter(declarationOf(symbol), kind, named) }

    fun typeUse(user: KSAnnotated, type: KSType, boxed: Boolean = false): TypeUse {
        val named = type.asClass()
        val role = when {
            named == null -> TypeUse.Role.PLAIN
            form(type) != Fetch.Form.VALUE -> TypeUse.Role.VIEW
            named.has(Api.ROW) -> TypeUse.Role.ROW
            named.classId() == Api.BUNDLE || named.extends(Api.BUNDLE) -> TypeUse.Role.BUNDLE
            else -> TypeUse.Role.PLAIN
        }
        return TypeUse(types.of(type, user, boxed), role)
    }
}
