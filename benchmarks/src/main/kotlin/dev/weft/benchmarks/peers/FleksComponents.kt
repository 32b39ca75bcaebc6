package dev.weft.benchmarks.peers

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType

internal class Position(serial: Int) :
    Components.Position(),
    Component<Position> {
    init {
        start(serial)
    }

    override fun type() = Position

    companion object : ComponentType<Position>()
}

internal class Velocity(serial: Int) :
    Components.Velocity(),
    Component<Velocity> {
    init {
        start(serial)
    }

    override fun type() = Velocity

    companion object : ComponentType<Velocity>()
}

internal class Rotation(serial: Int) :
    Components.Rotation(),
    Component<Rotation> {
    init {
        start(serial)
    }

    override fun type() = Rotation

    companion object : ComponentType<Rotation>()
}

internal class Scale(serial: Int) :
    Components.Scale(),
    Component<Scale> {
    init {
        start(serial)
    }

    override fun type() = Scale

    companion object : ComponentType<Scale>()
}

internal class Health(serial: Int) :
    Components.Health(),
    Component<Health> {
    init {
        start(serial)
    }

    override fun type() = Health

    companion object : ComponentType<Health>()
}

internal class Life(serial: Int) :
    Components.Life(),
    Component<Life> {
    init {
        start(serial)
    }

    override fun type() = Life

    companion object : ComponentType<Life>()
}
