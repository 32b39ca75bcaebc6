package sim.rules

import dev.weft.Commands
import dev.weft.Component
import dev.weft.Described
import dev.weft.EcsObserver
import dev.weft.EcsSystem
import dev.weft.EventReader
import dev.weft.Query
import dev.weft.ResMut
import sim.parts.Body
import sim.parts.Hull

@Described internal class Harbour {
    @Component data object Moored

    data class Census(val bodies: Int, val tonnes: Int)

    data class Launches(val count: Int)

    @EcsSystem
    internal fun moor(docked: EventReader<Motion.Docked>, commands: Commands) {
        docked.read().forEach { commands.insert(it.ship, Moored) }
    }

    @EcsSystem
    fun count(bodies: Query<Body>, census: ResMut<Census>) {
        census.set(Census(bodies.count(), bodies.sumOf { it.mass()?.tonnes ?: 0 }))
    }

    companion object {
        @EcsObserver(EcsObserver.On.ADD)
        fun launched(hull: Hull, launches: ResMut<Launches>) {
            launches.set(Launches(launches.get().count + 1))
        }
    }
}
