package dev.weft.kotlin.parts

import dev.weft.App
import dev.weft.World
import dev.weft.kotlin.get
import dev.weft.kotlin.update
import dev.weft.save.SaveFormat
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.EnumSource
import java.io.ByteArrayOutputStream

class ComponentsTest {
    private val app = App()
    private val world = app.world()
    private val everything =
        Everything(true, 'c', 2.5, Team.BLUE, null, Size(1, 2), null, 3, "t", listOf("a"), mapOf(Team.RED to 1))

    @Test
    fun `data classes have columns, objects are markers, and other classes say why they are objects`() {
        world.spawn(Position(0f, 0f), Frozen, Mass(1f), Inventory())

        assertThat(app.describe()).contains(
            "Position(float x, float y): table, columns",
            "Mass(float kilograms): table, columns",
            "Frozen(): table, marker",
            "Inventory(List items): table, objects, because it is not a data class",
        )
        assertThat(app.describeJson()).containsOnlyOnce("\"reason\":\"it is not a data class\"")
    }

    @Test
    fun `every kind of field is read and written as a property`() {
        val entity = world.spawn(everything)
        assertThat(world.get<Everything>(entity)).isEqualTo(everything)

        with(EverythingMut.of(world, entity)) {
            isOn = !isOn
            letter++
            length *= 2
            team = Team.RED
            target = entity
            spare = size
            count = null
            title += "u"
            tags += "b"
            scores = emptyMap()
        }
        assertThat(world.get<Everything>(entity)).isEqualTo(
            Everything(
                false, 'd', 5.0, Team.RED, entity,
                Size(
                    1,
                    2,
                ),
                Size(1, 2), null, "tu", listOf("a", "b"), mapOf(),
            ),
        )
    }

    @Test
    fun `a property keeps its name, whatever else that means`() {
        val entity = world.spawn(Awkward(0, 1, 2, 3, 4, 5, 6, 7, 8, 9), Secret(1))

        val view = AwkwardMut.of(world, entity)
        view.default++
        view.wait++
        view.`in`++
        view.row++
        view.column++
        view.dX++
        view.get++
        view.plain++
        view.hidden++
        view.renamed++
        SecretMut.of(world, entity).code++

        assertThat(world.get<Awkward>(entity)).isEqualTo(Awkward(1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
        assertThat(world.get<Secret>(entity)).isEqualTo(Secret(2))
    }

    @Test
    fun `references are held as they are`() {
        val value = References(
            intArrayOf(1), arrayOf("a"), null, {}, { 1 }, mutableListOf("s"), setOf(1), mapOf(),
            1 to "",
        )
        val entity = world.spawn(value)

        assertThat(world.get<References>(entity)).isEqualTo(value)
        assertThat(ReferencesRef.of(world, entity).action).isSameAs(value.action)
    }

    @Test
    fun `annotations give their rules`() {
        val leader = world.spawn(Stunned(3), Badge(7))
        val follower = world.spawn(Follows(leader))

        assertThat(world.get<Velocity>(leader)).isEqualTo(Velocity(1f, 0f))
        assertThat(world.get<Frozen>(leader)).isSameAs(Frozen)
        assertThat(app.describe()).contains("Stunned(int steps): sparse, columns")
        assertThatThrownBy { world.spawn(Badge(7)) }.hasMessageContaining("duplicate-key")
        world.despawn(leader)
        assertThat(world.isAlive(follower)).isFalse()
    }

    @Test
    fun `a described data class is a bundle`() {
        val ship = world.spawn(Ship(Position(1f, 2f), Velocity(), Health(3)))

        assertThat(world.get<Health>(ship)).isEqualTo(Health(3))
        assertThat(world.space(Position::class.java).nearest(0.0, 0.0)).contains(ship)
    }

    @ParameterizedTest
    @EnumSource
    fun `a world is saved whole`(form: SaveFormat.Form) {
        val format = SaveFormat.builder().saved(Everything::class.java, Frozen::class.java, Orders::class.java).build()
        val entity = world.spawn(everything, Frozen, Orders(Order.Go(1, 2)))
        val idle = world.spawn(Orders(Order.Halt))

        val loaded = savedAndLoaded(format, form)

        assertThat(loaded.get<Everything>(entity)).isEqualTo(everything)
        assertThat(loaded.get<Frozen>(entity)).isSameAs(Frozen)
        assertThat(loaded.get<Orders>(idle).current).isSameAs(Order.Halt)
        assertThat(loaded.stateHash()).isEqualTo(world.stateHash())
    }

    @Test
    fun `a snapshot restores the values`() {
        val entity = world.spawn(everything, Frozen, Inventory(), Orders(Order.Halt))
        val hash = world.stateHash()
        val snapshot = world.snapshot()
        world.update<Everything>(entity) { it.copy(spare = it.size) }
        world.get<Inventory>(entity).items += "key"

        world.restore(snapshot)

        assertThat(world.get<Everything>(entity)).isEqualTo(everything)
        assertThat(world.get<Orders>(entity).current).isSameAs(Order.Halt)
        assertThat(world.stateHash()).isEqualTo(hash)
    }

    @ParameterizedTest
    @EnumSource
    fun `an object never gets a second instance`(form: SaveFormat.Form) {
        val entity = world.spawn()
        world.insert(entity, Armed(Weapon.Bow, entity))

        val loaded = savedAndLoaded(SaveFormat.builder().saved(Armed::class.java).build(), form)

        assertThat(loaded.get<Armed>(entity).weapon).isSameAs(Weapon.Bow)
        assertThat(world.get<Armed>(world.cloneEntity(entity)).weapon).isSameAs(Weapon.Bow)
    }

    @Test
    fun `Kotlin's own collections count by their content`() {
        val values = listOf(
            Containers(emptyList(), emptySet(), emptyMap()),
            Containers(buildList { add(1) }, buildSet { add(2) }, buildMap { put(3, 4) }),
            Containers(ArrayDeque(listOf(5, 6)), setOf(7), mapOf(8 to 9)),
        )
        val entities = values.map { world.spawn(it) }
        val hash = world.stateHash()
        val snapshot = world.snapshot()
        (values[2].list as ArrayDeque).addFirst(0)

        world.restore(snapshot)

        assertThat(entities.map { world.get<Containers>(it).list }).containsExactly(listOf(), listOf(1), listOf(5, 6))
        assertThat(world.stateHash()).isEqualTo(hash)
        val format = SaveFormat.builder().saved(Containers::class.java).build()
        assertThat(savedAndLoaded(format, SaveFormat.Form.BINARY).stateHash()).isEqualTo(hash)
    }

    private fun savedAndLoaded(format: SaveFormat, form: SaveFormat.Form): World {
        val bytes = ByteArrayOutputStream().also { format.save(world, it, form) }.toByteArray()
        return World().also { format.load(it, bytes.inputStream()) }
    }
}
