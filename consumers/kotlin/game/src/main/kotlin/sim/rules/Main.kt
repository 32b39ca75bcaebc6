package sim.rules

import dev.weft.App
import dev.weft.Phase
import dev.weft.Systems
import dev.weft.kotlin.get
import dev.weft.kotlin.resource
import sim.parts.Hull
import sim.parts.Mass
import sim.parts.Position
import sim.parts.Ship
import sim.parts.TowedBy
import sim.parts.Velocity

/** The simulation of the Java consumers, which must end with their state hash. */
fun main() = App().stepsPerSecond(4.0).threads(2).use { app ->
    val world = app.world()
    val harbour = Harbour()
    world.insertResource(Harbour.Census(0, 0))
    world.insertResource(Harbour.Launches(0))
    app.add(HarbourSystems.launched())
    app.add(
        Phase.FIXED,
        Systems.chain(
            MotionSystems.move(),
            MotionSystems.dock(),
            HarbourSystems.moor(harbour),
            HarbourSystems.count(harbour),
        ),
    )
    app.start()
    val tug = world.spawn(ship(1, Hull.Kind.TUG), Velocity(8f, 1f))
    world.spawn(ship(2, Hull.Kind.BARGE), Mass(70), TowedBy(tug))
    val start = world.snapshot()
    app.step(8)
    world.restore(start)
    app.step(8)

    check(world.get<Position>(tug) == Position(10f, 2f))
    check(world.resource<Harbour.Census>() == Harbour.Census(2, 70))
    println("state " + world.stateHash().toULong().toString(16))
}

private fun ship(id: Long, kind: Hull.Kind) = Ship(Position(0f, 0f), Hull(id, kind, listOf("Ada")))
