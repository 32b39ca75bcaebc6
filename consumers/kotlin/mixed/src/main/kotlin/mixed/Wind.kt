package mixed

import dev.weft.App
import dev.weft.Component
import dev.weft.EcsSystem
import dev.weft.Phase
import dev.weft.Row
import dev.weft.Systems
import dev.weft.kotlin.get
import sim.parts.Position
import sim.parts.Velocity

/** A Java library's record is stored in this one's arrays. */
@Component data class Sail(val area: Int, val force: Velocity)

@Row interface Rigged {
    val sail: SailMut
    val position: Position?
}

/** A gust is a Java record in this module. */
@EcsSystem
fun blow(sail: SailMut, gust: Gust) {
    sail.area += gust.strength
}

fun main() = App().add(Phase.FIXED, Systems.chain(WindSystems.blow(), Crew.work())).use { app ->
    val boat = app.world().spawn(Sail(1, Velocity(2f, 3f)), Gust(10))
    app.step(1)
    check(app.world().get<Sail>(boat) == Sail(110, Velocity(2f, 3f)))
    check("forceDxArray" in SailColumn::class.java.declaredFields.map { it.name })
    println("mixed ok")
}
