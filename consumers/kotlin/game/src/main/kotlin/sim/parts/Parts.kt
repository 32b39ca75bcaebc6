package sim.parts

import dev.weft.Bundle
import dev.weft.Component
import dev.weft.Described
import dev.weft.Entity
import dev.weft.Indexed
import dev.weft.Relationship
import dev.weft.Requires
import dev.weft.Row
import dev.weft.Storage

@Component data class Position(val x: Float, val y: Float)

@Component data class Velocity(val dx: Float, val dy: Float)

@Component(storage = Storage.SPARSE)
data class Mass(val tonnes: Int)

@Component
@Requires(Velocity::class)
data class Hull(@Indexed(unique = true) val id: Long, val kind: Kind, val crew: List<String>) {
    enum class Kind { BARGE, TUG }
}

@Component
@Relationship
data class TowedBy(val tug: Entity)

@Described data class Ship(val position: Position, val hull: Hull) : Bundle

@Row interface Body {
    fun position(): PositionRef

    fun mass(): Mass?
}
