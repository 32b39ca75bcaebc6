package dev.weft.benchmarks.kotlin

import dev.weft.App
import dev.weft.Commands
import dev.weft.EcsSystem
import dev.weft.Entity
import dev.weft.Phase
import dev.weft.Systems
import dev.weft.benchmarks.workload.Digest
import dev.weft.benchmarks.workload.Script
import dev.weft.benchmarks.workload.Traits
import dev.weft.benchmarks.workload.Trial
import dev.weft.benchmarks.workload.Workload
import dev.weft.kotlin.find
import dev.weft.kotlin.get

/** A living row in Kotlin. It makes the same calls as the entry in Java. */
class KotlinLiving(private val script: Script) : Script.Cast {
    private val app = App()
    private val world = app.world()
    private val handles = LongArray(script.entities())
    private val parts = ArrayList<Any>()
    private var commands = world.commands()
    private var populating = true

    fun trial(): Trial {
        val system = when (script.row()) {
            Workload.MOVE -> GameSystems.move()
            Workload.BRANCH -> KotlinLivingSystems.heal(this)
            Workload.FOLLOW -> GameSystems.follow()
            else -> throw IllegalArgumentException("${script.row()} has no entry in Kotlin")
        }
        app.add(Phase.FIXED, Systems.chain(system, KotlinLivingSystems.turnOver(this)))
        script.populate(this)
        populating = false
        return Trial.of({ app.step(1) }, ::digest)
    }

    @EcsSystem
    fun heal(identity: IdentityRef, vitals: VitalsMut) {
        if (script.isLucky(identity.id)) vitals.points++
    }

    @EcsSystem
    fun turnOver(commands: Commands) {
        this.commands = commands
        script.turnOver(this)
    }

    private fun entity(slot: Int) = Entity.fromLong(handles[slot])

    override fun spawn(slot: Int, id: Long, table: Int) {
        parts.clear()
        parts += Position(Traits.position(id, 0), Traits.position(id, 1), Traits.position(id, 2))
        parts += Velocity(Traits.velocity(id, 0), Traits.velocity(id, 1), Traits.velocity(id, 2))
        parts += Vitals(Traits.points(id), Traits.armour(id))
        parts += Identity(id, Traits.name(id))
        MARKERS.forEachIndexed { bit, marker -> if (table shr bit and 1 != 0) parts += marker }
        handles[slot] = commands.spawn(*parts.toTypedArray()).toLong()
        tickIfPopulating()
    }

    override fun despawn(slot: Int) = commands.despawn(entity(slot))

    override fun mark(slot: Int, marker: Int, present: Boolean) {
        if (present) {
            commands.insert(
                entity(slot),
                MARKERS[marker],
            )
        } else {
            commands.remove(entity(slot), MARKERS[marker].javaClass)
        }
    }

    override fun link(slot: Int, other: Int) {
        commands.insert(entity(slot), Target(entity(other)))
        tickIfPopulating()
    }

    private fun tickIfPopulating() {
        if (populating) {
            world.applyCommands()
            world.advanceTick()
        }
    }

    private fun digest(digest: Digest) {
        for (e in world.entities()) {
            val (id, name) = world.get<Identity>(e)
            val p = world.get<Position>(e)
            val v = world.get<Velocity>(e)
            digest.part(id, name, *listOf(p.x, p.y, p.z, v.x, v.y, v.z).map(Float::toDouble).toDoubleArray())
            world.get<Vitals>(e).let { digest.part(id, "vitals", it.points.toDouble(), it.armour) }
            world.find<Target>(e)?.let { digest.link(id, world.get<Identity>(it.leader).id) }
            MARKERS.indices.filter {
                world.has(e, MARKERS[it].javaClass)
            }.forEach { digest.part(id, "marker", it.toDouble()) }
        }
    }
}
