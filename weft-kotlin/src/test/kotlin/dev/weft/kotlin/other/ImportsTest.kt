@file:Suppress("ktlint:standard:no-wildcard-imports")

package dev.weft.kotlin.other

import dev.weft.World
import dev.weft.kotlin.*
import dev.weft.kotlin.parts.*
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class ImportsTest {
    @Test
    fun `two packages that both have a view's properties can be imported together`() {
        val world = World()
        val entity = world.spawn(Position(1f, 2f))

        PositionMut.of(world, entity).x++

        assertThat(world.get<Position>(entity).x).isEqualTo(2f)
    }
}
