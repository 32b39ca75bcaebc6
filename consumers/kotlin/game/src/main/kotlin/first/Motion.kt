package first

import dev.weft.App
import dev.weft.Component
import dev.weft.EcsSystem
import dev.weft.Phase
import dev.weft.Without
import dev.weft.kotlin.get

@Component data class Position(val x: Float, val y: Float)

@Component data class Velocity(val dx: Float, val dy: Float)

@Component data object Frozen

@EcsSystem
@Without(Frozen::class)
fun move(p: PositionMut, v: VelocityRef) {
    p.x += v.dx
    p.y += v.dy
}

fun main() = App().add(Phase.FIXED, MotionSystems.move()).use { app ->
    val ship = app.world().spawn(Position(0f, 0f), Velocity(1f, 2f))
    app.step(10)
    println(app.world().get<Position>(ship)) // Position(x=10.0, y=20.0)
}
