package dev.weft.ksp

import dev.weft.processor.model.ClassId

/**
 * Chooses the names of the generated classes that users refer to. A nested type gets short ones, unless another class
 * of its package would have them too.
 *
 * @param usersClasses the top-level classes in the module's sources, less those that Weft wrote
 */
internal class GeneratedNames(
    private val components: Collection<ClassId>,
    private val systemOwners: Collection<ClassId>,
    private val usersClasses: Set<ClassId>,
) {
    fun views(component: ClassId): List<ClassId> = chosen(component, components, "Ref", "Mut")

    fun systems(owner: ClassId): ClassId = chosen(owner, systemOwners, "Systems")[0]

    private fun chosen(type: ClassId, peers: Collection<ClassId>, vararg suffixes: String): List<ClassId> {
        val short = suffixes.map(type::shortGeneratedName)
        val taken = short.any { it in usersClasses } ||
            peers.any { it != type && it.shortGeneratedName(suffixes[0]) == short[0] }
        return if (taken) suffixes.map(type::fullGeneratedName) else short
    }
}
