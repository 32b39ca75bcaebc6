package dev.weft.kotlin

import dev.weft.ReadWorld
import dev.weft.World
import dev.weft.kotlin.parts.Health
import dev.weft.kotlin.parts.Position
import dev.weft.kotlin.parts.Size
import dev.weft.kotlin.parts.Velocity
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test

class ReifiedTest {
    private val world = World()
    private val entity = world.spawn(Position(1f, 2f), Health(3))

    @Test
    fun `what is absent is null, or an error with a code`() {
        assertThat(world.find<Health>(entity)).isEqualTo(Health(3))
        assertThat(world.find<Velocity>(entity)).isNull()
        assertThat(world.findResource<Size>()).isNull()
        assertThatThrownBy { world.get<Velocity>(entity) }.hasMessageContaining("missing-component")
        assertThatThrownBy { world.resource<Size>() }.hasMessageContaining("missing-resource")
    }

    @Test
    fun `a world's lookup writes, and a read-only world's reads`() {
        world.lookup<Health>().set(entity, Health(4))

        assertThat((world as ReadWorld).lookup<Health>().get(entity)).isEqualTo(Health(4))
    }

    @Test
    fun `queries and edits take their types as arguments`() {
        assertThat(world.query<Position, Health>().count()).isOne()
        assertThat(world.query<Position, Health, Velocity>().count()).isZero()

        world.edit(entity).remove<Health>().insert(Velocity()).apply()

        assertThat(world.query<Health>().count()).isZero()
    }

    @Test
    fun `a type is registered`() {
        world.register<Size>().requires(Velocity::class.java) { Velocity(9f) }

        assertThat(world.get<Velocity>(world.spawn(Size(1, 1))).dx).isEqualTo(9f)
    }
}
