import dev.weft.App
import dev.weft.Phase
import dev.weft.Systems

data class Position(val x: Float)

@JvmRecord data class Velocity(val dx: Float)

data object Frozen

val move = Systems.of("move") { params ->
    val time = params.time()
    val moving = params.query(Position::class.java, Velocity::class.java)
        .without(Frozen::class.java)
        .writes(Position::class.java)
    Runnable { moving.update { _, p, v -> Position(p.x + v.dx * time.dt()) } }
}

fun main() {
    App().stepsPerSecond(4.0).add(Phase.FIXED, move).use { app ->
        val world = app.world()
        val ship = world.spawn(Position(0f), Velocity(2f))
        val rock = world.spawn(Position(0f), Velocity(2f), Frozen)
        val start = world.snapshot()
        app.step(8)
        check(world.get(ship, Position::class.java) == Position(4f))
        check(world.get(rock, Position::class.java) == Position(0f))

        world.restore(start)
        check(world.get(ship, Position::class.java) == Position(0f))
        check(world.get(rock, Frozen::class.java) == Frozen)
    }
    println("kotlin ok")
}
