package dev.weft.kotlin.parts

import dev.weft.Bundle
import dev.weft.Component
import dev.weft.Described
import dev.weft.Entity
import dev.weft.Indexed
import dev.weft.Relationship
import dev.weft.Requires
import dev.weft.Spatial
import dev.weft.Storage

@Component
@Spatial(cell = 4.0)
data class Position(val x: Float, val y: Float)

@Component data class Velocity(val dx: Float = 1f, val dy: Float = 0f)

@Component data object Frozen

@Component(storage = Storage.SPARSE)
@Requires(Velocity::class, Frozen::class)
data class Stunned(val steps: Int)

@Component data class Health(val points: Int) {
    init {
        require(points >= 0) { "negative" }
    }
}

@Component data class Badge(@Indexed(unique = true) val id: Int)

@Component
@Relationship(onTargetDespawn = Relationship.Policy.DESPAWN)
data class Follows(val leader: Entity)

enum class Team { RED, BLUE }

@Described data class Size(val width: Int, val height: Int)

typealias Metres = Double
typealias ByTeam<T> = Map<Team, T?>

@Component data class Everything(
    val isOn: Boolean,
    val letter: Char,
    val length: Metres,
    val team: Team,
    val target: Entity?,
    val size: Size,
    val spare: Size?,
    val count: Int?,
    val title: String,
    val tags: List<String>,
    val scores: ByTeam<Int>,
)

/** Each name means something else to Java, to Kotlin or to a view. */
@Component data class Awkward(
    val default: Int,
    val wait: Int,
    val `in`: Int,
    val row: Int,
    val column: Int,
    val dX: Int,
    val get: Int,
    @JvmField val plain: Int,
    internal val hidden: Int,
    @get:JvmName("other") val renamed: Int,
)

@Component data class References(
    val numbers: IntArray,
    val names: Array<String>,
    val anything: Any?,
    val action: (Int) -> Unit,
    val later: suspend () -> Int,
    val sources: MutableList<out CharSequence>,
    val unknown: Set<*>,
    val nested: Map<String, List<CharSequence>>,
    val pair: Pair<Int, CharSequence>,
)

@Component
@JvmRecord
data class Mass(val kilograms: Float)

@Component internal data class Secret(val code: Int)

@Component class Inventory(val items: MutableList<String> = mutableListOf())

@Described data class Ship(val position: Position, val velocity: Velocity, val health: Health) : Bundle

@Described sealed interface Order {
    data class Go(val y: Int, val x: Int) : Order

    data object Halt : Order
}

@Component data class Orders(val current: Order)

sealed class Weapon(val damage: Int) {
    object Sword : Weapon(3)

    object Bow : Weapon(2)
}

@Component data class Armed(val weapon: Weapon, val owner: Entity?)

@RequiresOptIn annotation class Trial

@Trial internal enum class Mode { ON }

@OptIn(Trial::class)
@Component
@ConsistentCopyVisibility
data class Unusual internal constructor(internal val mode: Mode, val none: Nothing?)

@Component data class Containers(val list: List<Int>, val set: Set<Int>, val map: Map<Int, Int>)
