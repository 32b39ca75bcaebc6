package dev.weft.ksp

import com.google.devtools.ksp.getConstructors
import com.google.devtools.ksp.getDeclaredFunctions
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.ClassKind
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.Modifier
import com.google.devtools.ksp.symbol.Origin
import dev.weft.processor.model.Api
import dev.weft.processor.model.ComponentModel
import dev.weft.processor.model.ComponentModel.Property
import dev.weft.processor.model.DeclaredRules
import dev.weft.processor.model.Field
import dev.weft.processor.model.TypeRef

/** Whether a Kotlin class gets a column; any other component is held as an object. */
internal fun KSClassDeclaration.getsColumn(): Boolean = (isDataClass() || isSingleton()) && has(Api.COMPONENT)

/** Reads a `@Component` data class or object, and decides how each of its fields is stored. */
internal class ComponentReader(private val resolver: Resolver, private val names: GeneratedNames) {
    private val types = JvmTypes(resolver)

    fun read(type: KSClassDeclaration): ComponentModel {
        (type.differenceFromRecord() ?: type.hiddenPart())?.let { throw it }
        val (ref, mut) = names.views(type.classId())
        return ComponentModel(
            declarationOf(type),
            type.classId(),
            ref,
            mut,
            fields(listOf(type), ""),
            Property.entries.filter { type.has(it) }.toSet(),
            rules(type),
        )
    }

    private fun KSClassDeclaration.has(property: Property): Boolean = when (property) {
        Property.IMPLEMENTS_BUNDLE -> extends(Api.BUNDLE)

        Property.HAS_UNIQUE_INDEX -> indexes(this).any { it.unique() }

        Property.HAS_OWN_CONSTRUCTOR -> isDataClass() && mayRefuseValues(this)

        Property.HAS_OWN_EQUALS -> (sequenceOf(this) + supertypes()).flatMap { it.getDeclaredFunctions() }.any {
            it.name == "equals" && (it.origin == Origin.KOTLIN || Modifier.FINAL in it.modifiers)
        }

        Property.IS_SINGLETON -> isSingleton()
    }

    // A superclass from a library does not show whether it checks what it is given.
    private fun mayRefuseValues(type: KSClassDeclaration): Boolean = ClassSource(type).hasInitBlock ||
        type.supertypes().any { parent -> parent.getConstructors().any { it.parameters.isNotEmpty() } }

    /** Refuses a class whose default would be made of zeros, where its author has asked for something else. */
    private fun requireDefault(owner: KSClassDeclaration, required: KSClassDeclaration) {
        val given = required.primaryConstructor?.parameters.takeIf { required.isKotlin }.orEmpty()
        val zeroFits = given.all {
            val type = it.type.resolve()
            !it.hasDefault && (type.allowsNull() || types.of(type, owner) is TypeRef.Primitive)
        }
        if (!zeroFits && !given.all { it.hasDefault } && required.getConstructors().none { it.parameters.isEmpty() }) {
            throw misuse(
                owner,
                "no-default",
                "${required.name} is required by ${owner.name}, but cannot be made without arguments.",
                "Give all its parameters defaults, or use world.register(owner).requires.",
            )
        }
    }

    private fun rules(type: KSClassDeclaration): DeclaredRules? {
        val required = type.classes(Api.REQUIRES, "value")
        required.mapNotNull { it.asClass() }.forEach { requireDefault(type, it) }
        if (required.any { it.asClass()?.isVisibleFrom(type.packageName.asString()) != true }) return null
        val policy = type.constant(Api.RELATIONSHIP, "onTargetDespawn") ?: "REMOVE"
        return DeclaredRules(
            type.constant(Api.COMPONENT, "storage") ?: "DEFAULT",
            required.map { types.of(it, type) },
            indexes(type),
            policy.takeIf { type.has(Api.RELATIONSHIP) },
            type.flag(Api.RELATIONSHIP, "oneToOne"),
        )
    }

    private fun indexes(type: KSClassDeclaration): List<DeclaredRules.Index> =
        (listOf(type) + type.recordFields()).filter { it.has(Api.INDEXED) }.map {
            DeclaredRules.Index((it as? KSPropertyDeclaration)?.name, it.flag(Api.INDEXED, "unique"))
        }

    /** Reads the fields of the last of [path], which lists the classes from the component down to it. */
    private fun fields(path: List<KSClassDeclaration>, prefix: String): List<Field> =
        path.last().recordFields().map { field ->
            val type = field.fieldType
            val kind = kind(field, path)
            Field(
                field.name,
                prefix + field.name,
                resolver.getterOf(field),
                field.viewName,
                types.of(type, path.first()),
                null,
                kind,
                if (kind == Field.Kind.NESTED) fields(path + type.asClass()!!, "$prefix${field.name}.") else listOf(),
                field.isKotlin && !type.allowsNull(),
            )
        }

    private fun kind(field: KSDeclaration, path: List<KSClassDeclaration>): Field.Kind {
        val declared = types.of(field.fieldType, path.first())
        val type = field.fieldType.asClass()
        return when {
            declared is TypeRef.Primitive -> Field.Kind.PRIMITIVE
            type == null || !type.isVisibleFrom(path.first().packageName.asString()) -> Field.Kind.REFERENCE
            type.classKind == ClassKind.ENUM_CLASS -> Field.Kind.ENUM
            declared.`is`(Api.ENTITY) -> Field.Kind.ENTITY
            canFlatten(type, path) -> Field.Kind.NESTED
            else -> Field.Kind.REFERENCE
        }
    }

    private fun canFlatten(type: KSClassDeclaration, path: List<KSClassDeclaration>): Boolean =
        (type.isJavaRecord() || (type.isDataClass() && (type.differenceFromRecord() ?: type.hiddenPart()) == null)) &&
            type.typeParameters.isEmpty() &&
            path.none { it.classId() == type.classId() } &&
            type.recordFields().none { kind(it, path + type) == Field.Kind.REFERENCE }
}
