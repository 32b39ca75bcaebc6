package dev.weft.benchmarks.peers

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.Family
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.configureWorld
import dev.weft.benchmarks.workload.Digest
import dev.weft.benchmarks.workload.Rules
import dev.weft.benchmarks.workload.Start
import dev.weft.benchmarks.workload.Trial

/** Fleks with a presized world, and with each family's loop inlined into its own system. */
class FleksPeer : Peer {
    override fun name() = "fleks"

    override fun iterate(n: Int): Trial {
        val world = configureWorld(n) {}
        world.each(world.family { all(Position, Velocity) }) { it[Position].add(it[Velocity]) }
        repeat(n) { world.spawn(it, Start.FOUR) }
        return Trial.of({ world.update(0f) }, world::digest)
    }

    override fun fragmented(n: Int): Trial {
        val world = configureWorld(n) {}
        world.each(world.family { all(Health) }) { it[Health].value *= 2 }
        repeat(n) { world.spawn(it, Start.fragment(it)) }
        return Trial.of({ world.update(0f) }, world::digest)
    }

    override fun insert(n: Int, four: Boolean): Trial {
        val components = if (four) Start.FOUR else Start.POSITION or Start.VELOCITY
        var made = configureWorld {}
        return Trial.of(
            {
                val world = configureWorld(n) {}
                repeat(n) { world.spawn(it, components) }
                made = world
            },
            { made.digest(it) },
        )
    }

    override fun addRemove(n: Int): Trial {
        val world = configureWorld(n) {}
        val entities = Array(n) { world.spawn(it, Start.FOUR) }
        return Trial.of(
            { with(world) { repeat(n) { s -> entities[s].configure { it += Health(s) } } } },
            world::digest,
        )
            .undoneBy { with(world) { for (entity in entities) entity.configure { it -= Health } } }
    }

    override fun randomGet(n: Int): Trial {
        val world = configureWorld(n) {}
        val entities = Array(n) { world.spawn(it, Start.FOUR) }
        val order = Start.shuffled(n).map { entities[it] }.toTypedArray()
        var total = 0L
        return Trial.of(
            {
                var sum = 0L
                with(world) { for (entity in order) sum += entity[Position].x.toRawBits() }
                total += sum
            },
            { it.total(total) },
        )
    }

    override fun churn(n: Int): Trial {
        val world = configureWorld(n) {}
        val entities = Array(n) { Entity.NONE }
        return Trial.of({ repeat(n) { entities[it] = world.spawn(it, Start.FOUR) } }, world::digest)
            .undoneBy { for (entity in entities) world -= entity }
    }

    override fun schedule(n: Int): Trial {
        val world = configureWorld(n) {}
        val family = world.family { all(Health) }
        repeat(Rules.SMALL_SYSTEMS) { k ->
            val system = ClassCopy.instantiate(FleksSmall::class.java, world, family, k.toFloat())
            world += system as IntervalSystem
        }
        repeat(n) { world.spawn(it, Start.HEALTH) }
        return Trial.of({ world.update(0f) }, world::digest)
    }

    override fun mixedFrame(n: Int): Trial {
        val world = configureWorld(n) {}
        val deaths = Deaths(n)
        with(world) {
            each(family { all(Velocity) }) { it[Velocity].fall() }
            each(family { all(Velocity) }) { it[Velocity].drag() }
            each(family { all(Position, Velocity) }) { it[Position].advance(it[Velocity]) }
            each(family { all(Position, Velocity) }) { it[Position].bounce(it[Velocity]) }
            each(family { all(Position) }) { it[Position].wrap() }
            each(family { all(Rotation, Velocity) }) { it[Rotation].advance(it[Velocity]) }
            each(family { all(Scale) }) { it[Scale].grow() }
            each(family { all(Health) }) { it[Health].heal() }
            each(family { all(Health, Position) }) { it[Health].burn(it[Position]) }
            // Fleks itself defers a removal to the end of the loop.
            each(family { all(Life) }) { if (deaths.age(it[Life])) it.remove() }
            once { deaths.respawn { spawn(it, Start.mixed(it))[Life].frames = Rules.LIFETIME } }
            once { deaths.score() }
            repeat(n) { spawn(it, Start.mixed(it)) }
        }
        return Trial.of({ world.update(0f) }) {
            world.digest(it)
            deaths.digest(it)
        }
    }
}

internal class FleksSmall(world: World, private val family: Family, private val amount: Float) :
    IntervalSystem(world = world) {
    override fun onTick() {
        // Read here: from the lambda it would take an accessor, which a copied class cannot call.
        val step = amount
        family.forEach { it[Health].value += step }
    }
}

/** Inline, so that each call makes a class of its own. */
internal inline fun World.once(crossinline body: () -> Unit) = add(
    object : IntervalSystem(world = this@once) {
        override fun onTick() = body()
    },
)

internal inline fun World.each(family: Family, crossinline body: Family.(Entity) -> Unit) = once {
    family.forEach { body(it) }
}

private fun World.spawn(serial: Int, components: Int) = entity {
    if (Start.has(components, Start.POSITION)) it += Position(serial)
    if (Start.has(components, Start.VELOCITY)) it += Velocity(serial)
    if (Start.has(components, Start.ROTATION)) it += Rotation(serial)
    if (Start.has(components, Start.SCALE)) it += Scale(serial)
    if (Start.has(components, Start.HEALTH)) it += Health(serial)
    if (Start.has(components, Start.LIFE)) it += Life(serial)
}

private fun World.digest(digest: Digest) = forEach { entity ->
    snapshotOf(entity).components.forEach { (it as Components.Part).digest(digest) }
}
