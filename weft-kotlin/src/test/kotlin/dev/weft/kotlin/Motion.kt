package dev.weft.kotlin

import dev.weft.ChildOf
import dev.weft.Commands
import dev.weft.Component
import dev.weft.EcsObserver
import dev.weft.EcsSystem
import dev.weft.Entered
import dev.weft.Entity
import dev.weft.Index
import dev.weft.Local
import dev.weft.Query
import dev.weft.Res
import dev.weft.ResMut
import dev.weft.Row
import dev.weft.Via
import dev.weft.With
import dev.weft.Without
import dev.weft.kotlin.parts.Badge
import dev.weft.kotlin.parts.Frozen
import dev.weft.kotlin.parts.Health
import dev.weft.kotlin.parts.HealthMut
import dev.weft.kotlin.parts.Position
import dev.weft.kotlin.parts.PositionMut
import dev.weft.kotlin.parts.Velocity
import dev.weft.kotlin.parts.VelocityRef
import java.io.IOException

// This file imports no property of any view.

@EcsSystem
@Without(Frozen::class)
fun move(p: PositionMut, v: VelocityRef) {
    p.x += v.dx
}

@EcsSystem(parallel = true)
internal fun hurt(health: Health, frozen: Frozen?): Health? = if (frozen == null) Health(health.points - 1) else null

@EcsSystem
fun overhurt(health: HealthMut) = health.set(Health(health.points - 100))

@EcsSystem
@Throws(IOException::class)
fun fail(): Unit = throw IOException("on purpose")

interface Placed<P> {
    val position: P
    val entity: Entity
}

@Row
@With(Health::class)
interface Body : Placed<PositionMut> {
    val velocity: Velocity?

    @get:Via(ChildOf::class)
    val parent: Position?

    fun handle(): Long

    val speed: Float get() = velocity?.dx ?: 0f
}

class Motion(private val step: Float) {
    val log = mutableListOf<String>()

    @EcsSystem
    internal fun lift(bodies: Query<Body>) {
        for (body in bodies) {
            body.position.y += step + body.speed + (body.parent?.x ?: 0f)
            check(body.entity.toLong() == body.handle())
        }
    }

    @EcsSystem
    fun watch(
        entered: Entered<Body>,
        runs: Local<Int>,
        seen: Local<MutableList<Entity>>,
        title: Res<List<CharSequence>>?,
        @Index.By(type = Badge::class, field = "id") badges: Index<Int>,
    ) {
        runs.set(runs.get() + 1)
        seen.get() += entered.read()
        log += "run ${runs.get()}, seen ${seen.get().size}, title ${title?.get()}, badges ${badges.count(7)}"
    }

    @EcsObserver(EcsObserver.On.OVERWRITE)
    fun changed(before: Health, after: Health) {
        log += "${before.points} to ${after.points}"
    }

    @EcsObserver(EcsObserver.On.EXIT, row = Body::class)
    fun left(entity: Entity) {
        log += "left ${entity.index()}"
    }

    companion object Rules {
        @EcsSystem
        fun thaw(entity: Entity, @Suppress("unused") frozen: Frozen, commands: Commands) =
            commands.remove<Frozen>(entity)
    }
}

object Scores {
    class Total(var points: Int = 0)

    @Component data class Score(val points: Int)

    @EcsSystem
    fun add(score: Score, total: ResMut<Total>) {
        total.get().points += score.points
    }

    @EcsSystem
    @JvmStatic
    @JvmName("twice")
    fun double2(score: ScoreMut, unused: Local<Total>) {
        score.points *= 2 + unused.get().points
    }
}
