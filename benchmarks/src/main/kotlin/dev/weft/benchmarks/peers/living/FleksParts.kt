package dev.weft.benchmarks.peers.living

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity

internal class Position(var x: Float, var y: Float, var z: Float) : Component<Position> {
    override fun type() = Position

    companion object : ComponentType<Position>()
}

internal class Velocity(var x: Float, var y: Float, var z: Float) : Component<Velocity> {
    override fun type() = Velocity

    companion object : ComponentType<Velocity>()
}

internal class Vitals(var points: Int, val armour: Double) : Component<Vitals> {
    override fun type() = Vitals

    companion object : ComponentType<Vitals>()
}

internal class Identity(val id: Long, val name: String) : Component<Identity> {
    override fun type() = Identity

    companion object : ComponentType<Identity>()
}

internal class Target(val leader: Entity) : Component<Target> {
    override fun type() = Target

    companion object : ComponentType<Target>()
}

internal class Status(var frames: Int) : Component<Status> {
    override fun type() = Status

    companion object : ComponentType<Status>()
}

internal class Tile(var x: Int, val y: Int) : Component<Tile> {
    override fun type() = Tile

    companion object : ComponentType<Tile>()
}

internal class Sprite(val image: Int) : Component<Sprite> {
    override fun type() = Sprite

    companion object : ComponentType<Sprite>()
}

internal class Bullet(var frames: Int) : Component<Bullet> {
    override fun type() = Bullet

    companion object : ComponentType<Bullet>()
}

internal class Brain(var thoughts: Int = 0, var mood: Double = 0.0) : Component<Brain> {
    override fun type() = Brain

    companion object : ComponentType<Brain>()
}

internal class Child(val parent: Entity, var placed: Int = 0) : Component<Child> {
    override fun type() = Child

    companion object : ComponentType<Child>()
}
