package sim.rules

import dev.weft.Described
import dev.weft.EcsSystem
import dev.weft.Entity
import dev.weft.EventWriter
import dev.weft.Time
import sim.parts.Position
import sim.parts.PositionRef
import sim.parts.Velocity
import sim.parts.VelocityMut

@EcsSystem(parallel = true)
fun move(p: Position, v: Velocity, time: Time) = Position(p.x + v.dx * time.dt(), p.y + v.dy * time.dt())

@Described object Motion {
    data class Docked(val ship: Entity)

    @EcsSystem
    fun dock(ship: Entity, p: PositionRef, v: VelocityMut, out: EventWriter<Docked>) {
        if (p.x >= 10 && v.dx > 0) {
            v.dx = 0f
            out.send(Docked(ship))
        }
    }
}
