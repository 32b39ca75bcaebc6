package dev.weft.kotlin

import dev.weft.App
import dev.weft.ChildOf
import dev.weft.Phase
import dev.weft.SystemDef
import dev.weft.kotlin.parts.Badge
import dev.weft.kotlin.parts.Frozen
import dev.weft.kotlin.parts.Health
import dev.weft.kotlin.parts.Position
import dev.weft.kotlin.parts.Velocity
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import java.io.IOException

class SystemsTest {
    private val app = App()
    private val world = app.world()

    private fun step(vararg systems: SystemDef) = app.add(Phase.FIXED, *systems).step(1)

    @Test
    fun `a top-level function is a system, named after its file`() {
        val ship = world.spawn(Position(1f, 0f), Velocity(2f))
        val rock = world.spawn(Position(1f, 0f), Velocity(2f), Frozen)

        step(MotionSystems.move())

        assertThat(world.get<Position>(ship)).isEqualTo(Position(3f, 0f))
        assertThat(world.get<Position>(rock)).isEqualTo(Position(1f, 0f))
        assertThat(app.describe()).contains("1. Motion.move")
    }

    @Test
    fun `a nullable parameter is optional, and a null result writes nothing`() {
        val warm = world.spawn(Health(5))
        val cold = world.spawn(Health(5), Frozen)
        val before = world.advanceTick()

        step(MotionSystems.hurt())

        assertThat(world.get<Health>(warm).points).isEqualTo(4)
        assertThat(world.get<Health>(cold).points).isEqualTo(5)
        assertThat(world.query<Health>().changedSince(before).entities()).containsExactly(warm)
    }

    @Test
    fun `an init block sees every write`() {
        val entity = world.spawn(Health(5))

        assertThatThrownBy { step(MotionSystems.overhurt()) }.hasStackTraceContaining("negative")
        assertThat(world.get<Health>(entity).points).isEqualTo(5)
    }

    @Test
    fun `a declared exception passes through`() {
        assertThatThrownBy { step(MotionSystems.fail()) }.hasRootCauseInstanceOf(IOException::class.java)
    }

    @Test
    fun `a row has properties and functions, inherited and optional`() {
        val parent = world.spawn(Position(100f, 0f), Health(1))
        val child = world.spawn(Position(0f, 0f), Health(1), Velocity(10f), ChildOf(parent))
        world.spawn(Position(0f, 0f))

        step(MotionSystems.lift(Motion(1f)))

        assertThat(world.rows<Body>().map { it.entity to it.position.y })
            .containsExactlyInAnyOrder(parent to 1f, child to 111f)
    }

    @Test
    fun `an instance has systems and observers`() {
        val motion = Motion(0f)
        app.add(
            MotionSystems.changed(motion),
        ).add(MotionSystems.left(motion)).add(Phase.FIXED, MotionSystems.watch(motion))
        app.start()
        val entity = world.spawn(Position(0f, 0f), Health(2), Badge(7))
        app.step(1)
        world.insertResource(List::class.java, listOf("a"))
        world.insert(entity, Health(3))
        world.remove<Health>(entity)
        app.step(1)

        assertThat(motion.log).containsExactly(
            "run 1, seen 1, title null, badges 1",
            "2 to 3",
            "left ${entity.index()}",
            "run 2, seen 1, title [a], badges 1",
        )
    }

    @Test
    fun `objects and companions have systems`() {
        val entity = world.spawn(Scores.Score(3), Frozen)
        world.insertResource(Scores.Total())

        step(ScoresSystems.double2(), ScoresSystems.add(), MotionSystems.thaw())

        assertThat(world.resource<Scores.Total>().points).isEqualTo(6)
        assertThat(world.has<Frozen>(entity)).isFalse()
    }
}
