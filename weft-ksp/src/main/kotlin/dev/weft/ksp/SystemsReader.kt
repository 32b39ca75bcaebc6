package dev.weft.ksp

import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSFunctionDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.KSValueParameter
import com.google.devtools.ksp.symbol.Modifier
import dev.weft.processor.model.Api
import dev.weft.processor.model.ClassId
import dev.weft.processor.model.Declaration
import dev.weft.processor.model.Injection
import dev.weft.processor.model.MethodModel
import dev.weft.processor.model.Misuse
import dev.weft.processor.model.Parameter
import dev.weft.processor.model.SystemsClassModel
import dev.weft.processor.model.TypeUse
import dev.weft.processor.model.Visibility

internal fun KSAnnotated.isSystemOrObserver(): Boolean = has(Api.ECS_SYSTEM) || has(Api.ECS_OBSERVER)

/**
 * The class that a system is known by: its own, the one around its companion object, or one named as its file is. So
 * all the systems in `Motion.kt`, in `Motion` and in its companion are in `MotionSystems`.
 */
internal fun Resolver.ownerOf(system: KSDeclaration): ClassId {
    val parent = system.parentDeclaration as? KSClassDeclaration
        ?: return fileClassOf(system).let { ClassId.of(it.packageName(), it.simpleName().removeSuffix("Kt")) }
    return (if (parent.isCompanionObject) parent.parentDeclaration as KSClassDeclaration else parent).classId()
}

private fun Resolver.fileClassOf(member: KSDeclaration): ClassId {
    val name = when (member) {
        is KSPropertyDeclaration -> getOwnerJvmClassName(member)
        else -> getOwnerJvmClassName(member as KSFunctionDeclaration)
    }
    return ClassId.of(member.packageName.asString(), name!!.substringAfterLast('.'))
}

/** Reads the systems and observers of one owner. */
internal class SystemsReader(private val resolver: Resolver, private val names: GeneratedNames) {
    private val types = JvmTypes(resolver)
    private val fetches = FetchReader(resolver)
    private val injections = InjectionReader(resolver)
    private val rows = RowReader(resolver)

    /** A function that cannot be read is left out, so that the others are still checked. */
    fun read(owner: ClassId, systems: List<KSDeclaration>, unreadable: (Misuse) -> Unit): SystemsClassModel {
        val methods = systems.mapNotNull {
            try {
                method(owner, plainFunction(it))
            } catch (misuse: Misuse) {
                unreadable(misuse)
                null
            }
        }
        val declaring = resolver.find(owner).takeIf { systems.any { it.parentDeclaration != null } }
        // A file's class is public. What is wrong with the whole of it is reported on its first system.
        val declaration = declaring?.let(::declarationOf) ?: Declaration(
            NodeOrigin(systems[0]),
            owner.simpleName(),
            owner.simpleName(),
            Declaration.Kind.CLASS,
            Visibility.PUBLIC,
            emptySet(),
            emptySet(),
        )
        return SystemsClassModel(declaration, owner, names.systems(owner), methods)
    }

    private fun plainFunction(system: KSDeclaration): KSFunctionDeclaration {
        val problem = when {
            system !is KSFunctionDeclaration -> "is a property"
            Modifier.SUSPEND in system.modifiers -> "can suspend"
            system.extensionReceiver != null -> "has a receiver"
            system.parameters.any { it.isVararg } -> "has a vararg"
            system.parameters.any { it.type.resolve().isValueClass() } -> "takes a value class"
            !isJavaName(system.name) -> "has a name that Java does not allow"
            else -> return system
        }
        throw misuse(
            system,
            "bad-signature",
            "Generated code is Java, which cannot call ${system.name}, since it $problem.",
            "Make it a plain function, with a parameter for each thing that it needs.",
        )
    }

    private fun method(owner: ClassId, function: KSFunctionDeclaration): MethodModel {
        val parameters = function.parameters.map { parameter(it, owner.packageName()) }
        val result = fetches.result(function)
        return MethodModel(
            declarationOf(function, resolver.callableName(function)),
            owner,
            receiver(owner, function),
            parameters,
            result,
            fetches.filters(function),
            function.flag(Api.ECS_SYSTEM, "includeDisabled"),
            function.flag(Api.ECS_SYSTEM, "parallel"),
            function.flag(Api.ECS_SYSTEM, "parentFirst"),
            if (function.has(Api.ECS_OBSERVER)) observed(function) else null,
            followed(function),
        )
    }

    private fun receiver(owner: ClassId, function: KSFunctionDeclaration): MethodModel.Receiver {
        val parent = function.parentDeclaration as? KSClassDeclaration
        return when {
            parent == null -> MethodModel.Receiver(resolver.fileClassOf(function), null)
            parent.isCompanionObject -> MethodModel.Receiver(owner, parent.name)
            else -> MethodModel.Receiver(owner, "INSTANCE".takeIf { parent.isSingleton() && !function.has(Jvm.STATIC) })
        }
    }

    private fun parameter(parameter: KSValueParameter, targetPackage: String): Parameter {
        val type = parameter.type.resolve()
        val declared = types.of(type, parameter)
        val kind = Injection.Kind.of(declared)
        if (kind == null && parameter.hasDefault && !type.allowsNull()) {
            throw misuse(
                parameter,
                "bad-signature",
                "The default of ${parameter.name?.asString()} would never be used: entities without it are not visited.",
                "Make it nullable to visit those too. For a setting, take a Res.",
            )
        }
        return when (kind) {
            null -> fetches.read(parameter, declarationOf(parameter), type, type.allowsNull())
            else -> injections.read(parameter, declared, kind, targetPackage)
        }
    }

    private fun followed(function: KSFunctionDeclaration): MethodModel.Followed? {
        val named = function.classes(Api.ECS_OBSERVER, "row").firstOrNull() ?: return null
        val use = fetches.typeUse(function, named)
        val row = named.asClass()?.takeIf { use.role() == TypeUse.Role.ROW }
        return MethodModel.Followed(use, row?.let { rows.readFor(function, it).filters() }.orEmpty())
    }

    private fun observed(observer: KSFunctionDeclaration): MethodModel.Observed =
        MethodModel.Observed.entries.find { it.name == observer.constant(Api.ECS_OBSERVER, "value") }
            ?: throw Misuse.unresolved(
                declarationOf(observer),
                "@EcsObserver does not say what it observes.",
                "Give it a constant of EcsObserver.On.",
            )
}
