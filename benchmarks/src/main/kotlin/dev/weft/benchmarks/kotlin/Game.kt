package dev.weft.benchmarks.kotlin

import dev.weft.Component
import dev.weft.EcsSystem
import dev.weft.Entity
import dev.weft.Lookup

// The components and systems of Weft's entries in Java, written again in Kotlin.

@Component data class Position(val x: Float, val y: Float, val z: Float)

@Component data class Velocity(val x: Float, val y: Float, val z: Float)

@Component data class Rotation(val x: Float, val y: Float, val z: Float)

@Component data class Scale(val x: Float, val y: Float, val z: Float)

@Component data class Vitals(val points: Int, val armour: Double)

@Component data class Identity(val id: Long, val name: String)

@Component data class Target(val leader: Entity)

@Component data object T0

@Component data object T1

@Component data object T2

@Component data object T3

@Component data object T4

@Component data object T5

@Component data object T6

@Component data object T7

val MARKERS = listOf(T0, T1, T2, T3, T4, T5, T6, T7)

@EcsSystem
fun move(p: Position, v: Velocity) = Position(p.x + v.x, p.y + v.y, p.z + v.z)

@EcsSystem
fun moveViews(p: PositionMut, v: VelocityRef) {
    p.x += v.x
    p.y += v.y
    p.z += v.z
}

@EcsSystem
fun follow(p: Position, target: Target, positions: Lookup<Position>): Velocity {
    val goal = positions[target.leader]
    return Velocity(goal.x - p.x, goal.y - p.y, goal.z - p.z)
}
