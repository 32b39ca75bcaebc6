import dev.weft.App
import dev.weft.Component
import dev.weft.Phase
import dev.weft.Systems
import dev.weft.World

@Component data class Position(val x: Float)

@JvmRecord data class Velocity(val dx: Float)

data object Frozen

val move = Systems.of("move") { params ->
    val time = params.time()
    val moving = params.query(Position::class.java, Velocity::class.java)
        .without(Frozen::class.java)
        .writes(Position::class.java)
    Runnable { moving.update { _, p, v -> Position(p.x + v.dx * time.dt()) } }
}

// Kotlin writes no accessor for a private property.
@JvmRecord data class Purse(private val coins: MutableList<Int>, val owner: String) {
    fun add(coin: Int) = coins.add(coin)
}

@JvmRecord data class Gear(private val teeth: Int)

fun checkPrivateProperties() {
    val world = World()
    val miser = world.spawn(Purse(mutableListOf(1), "miser"))
    val hash = world.stateHash()
    val start = world.snapshot()
    world.get(miser, Purse::class.java).add(2)
    check(world.stateHash() != hash)

    world.restore(start)
    check(world.get(miser, Purse::class.java) == Purse(mutableListOf(1), "miser"))
    check(world.stateHash() == hash)
}

fun main() {
    checkPrivateProperties()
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
        check("Position(float x): table, objects, because it was compiled without weft-ksp" in app.describe())
    }
    println("kotlin ok")
}
