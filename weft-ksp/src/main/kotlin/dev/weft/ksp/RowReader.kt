package dev.weft.ksp

import com.google.devtools.ksp.isAbstract
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.KSFunctionDeclaration
import com.google.devtools.ksp.symbol.KSPropertyDeclaration
import com.google.devtools.ksp.symbol.Modifier
import dev.weft.processor.model.Api
import dev.weft.processor.model.Misuse
import dev.weft.processor.model.Parameter
import dev.weft.processor.model.RowModel

/** Reads a `@Row` interface, with all that it inherits. Its members are abstract properties or functions. */
internal class RowReader(private val resolver: Resolver) {
    private val fetches = FetchReader(resolver)

    /** Reads a row whose query has been generated, for a parameter that takes that query. */
    fun readFor(user: KSAnnotated, row: KSClassDeclaration): RowModel {
        fetches.generated(user, row, RowModel.queryOf(row.classId()))
        try {
            return read(row)
        } catch (misuse: Misuse) {
            throw misuse.on(declarationOf(user))
        }
    }

    fun read(row: KSClassDeclaration): RowModel {
        val interfaces = listOf(row) + row.supertypes()
        interfaces.flatMap { it.superTypes }.forEach { fetches.typeUse(row, it.resolve()) }
        // The order is by the JVM's names, so that Java's processor numbers the terms alike.
        val members = (
            row.getAllProperties().filter { it.isAbstract() } +
                row.getAllFunctions().filter { it.isAbstract }
            )
            .map { member(row, it) }
            .sortedBy { it.declaration().jvmName() }
        return RowModel(
            declarationOf(row),
            row.classId(),
            members.toList(),
            interfaces.flatMap(fetches::filters),
            interfaces.any { it.flag(Api.ROW, "includeDisabled") },
        )
    }

    private fun member(row: KSClassDeclaration, member: KSDeclaration): Parameter {
        val owner = row.asStarProjectedType()
        val type = when (member) {
            is KSPropertyDeclaration if !member.isMutable && member.extensionReceiver == null ->
                member.asMemberOf(owner)

            is KSFunctionDeclaration if Modifier.SUSPEND !in member.modifiers -> member.asMemberOf(owner).returnType

            else -> null
        } ?: throw misuse(
            member,
            "bad-row",
            "${member.name} does not name something to fetch.",
            "Make it a plain val. To write a component, give the val its Mut view as a type.",
        )
        val name = resolver.callableName(member)
        val optional = type.allowsNull() || isListedAsOptional(member, name)
        return fetches.read(member, declarationOf(member, name), type, optional)
    }

    // Java's processor takes any annotation called Nullable, and lists what it found on the generated query.
    private fun isListedAsOptional(member: KSDeclaration, name: String): Boolean {
        val owner = member.parentDeclaration as KSClassDeclaration
        return !owner.isKotlin &&
            name in resolver.find(RowModel.queryOf(owner.classId()))?.values(Api.GENERATED, "optional").orEmpty()
    }
}
