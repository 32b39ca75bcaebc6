package dev.weft.ksp

import com.google.devtools.ksp.getConstructors
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.ClassKind
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSValueParameter
import com.google.devtools.ksp.symbol.Modifier
import dev.weft.processor.model.Api
import dev.weft.processor.model.Injection
import dev.weft.processor.model.TypeRef
import dev.weft.processor.model.TypeUse

/** Reads a parameter that the app supplies: time, commands, a resource, a query and so on. */
internal class InjectionReader(resolver: Resolver) {
    private val types = JvmTypes(resolver)
    private val fetches = FetchReader(resolver)
    private val rows = RowReader(resolver)

    fun read(parameter: KSValueParameter, declared: TypeRef, kind: Injection.Kind, targetPackage: String): Injection {
        val type = parameter.type.resolve()
        val argument = if (declared.hasConcreteArgument()) types.firstArgument(type) else null
        val subject = argument?.let { fetches.typeUse(parameter, it, boxed = true) }
        val takesRow = subject?.role() == TypeUse.Role.ROW && (kind == Injection.Kind.QUERY || kind.followsRow())
        val row = argument?.asClass()?.takeIf { takesRow }?.let { rows.readFor(parameter, it) }
        return Injection(
            declarationOf(parameter),
            declared,
            kind,
            subject,
            type.allowsNull(),
            row.takeIf { kind == Injection.Kind.QUERY },
            row?.filters().takeIf { kind.followsRow() } ?: fetches.filters(parameter),
            indexBy(parameter),
            kind == Injection.Kind.LOCAL && argument?.asClass()?.isConstructibleFrom(targetPackage) == true,
        )
    }

    private fun indexBy(parameter: KSValueParameter): Injection.IndexBy? {
        val component = parameter.classes(Api.INDEX_BY, "type").firstOrNull() ?: return null
        val key = parameter.values(Api.INDEX_BY, "field").firstOrNull() as? String ?: return null
        val fields = component.asClass()?.recordFields().orEmpty()
            .filterNot { it.fieldType.isError }
            .associate { it.name to types.of(it.fieldType, parameter, boxed = true).erased() }
        return Injection.IndexBy(fetches.typeUse(parameter, component), key, fields)
    }

    // Java is given a constructor without parameters if all those of the primary one have defaults.
    private fun KSClassDeclaration.isConstructibleFrom(targetPackage: String): Boolean = classKind == ClassKind.CLASS &&
        modifiers.none { it == Modifier.ABSTRACT || it == Modifier.SEALED || it == Modifier.INNER } &&
        getConstructors().any { constructor ->
            constructor.isVisibleFrom(targetPackage) &&
                constructor.parameters.all { it.hasDefault && constructor == primaryConstructor }
        }
}
