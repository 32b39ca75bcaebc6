package dev.weft.benchmarks.peers.living

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.EntityTag
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.collection.MutableEntityBag
import com.github.quillraven.fleks.collection.compareEntity
import com.github.quillraven.fleks.configureWorld
import dev.weft.benchmarks.peers.each
import dev.weft.benchmarks.peers.once
import dev.weft.benchmarks.workload.Digest
import dev.weft.benchmarks.workload.Entry
import dev.weft.benchmarks.workload.Members
import dev.weft.benchmarks.workload.Script
import dev.weft.benchmarks.workload.Traits
import dev.weft.benchmarks.workload.Trial
import dev.weft.benchmarks.workload.Workload

/** The living rows in Fleks, with a presized world, tags for markers, and inlined loops. */
class FleksLiving private constructor(private val script: Script) : Script.Cast {
    private class Hit(val target: Entity, val damage: Int)

    private val members = Members()
    private val world =
        configureWorld(script.entities() * 4 / 3) {
            if (script.row() == Workload.ENTER_EXIT) {
                families {
                    val able = World.family { all(Identity, Vitals).none(Status) }
                    onAdd(able) { members.enter(it.id, it[Identity].id) }
                    onRemove(able) { members.exit(it.id) }
                }
            }
        }
    private val entities = Array(script.entities()) { Entity.NONE }

    /** The entities on each tile, by the tile's number, which no two tiles share as a hash. */
    private val occupants = HashMap<Int, MutableEntityBag>()
    private var total = 0L
    private var images = 0L
    private var frame = 0

    private fun trial(): Trial {
        world.addSystems()
        world.once { script.turnOver(this) }
        script.populate(this)
        return Trial.of({ world.update(0f) }, { world.digest(it) })
    }

    private fun World.addSystems() {
        when (script.row()) {
            Workload.MOVE,
            Workload.FOR_LOOP,
            ->
                each(family { all(Position, Velocity) }) { move(it[Position], it[Velocity]) }

            Workload.BRANCH ->
                each(family { all(Identity, Vitals) }) {
                    if (script.isLucky(it[Identity].id)) it[Vitals].points++
                }

            Workload.FOLLOW ->
                each(family { all(Position, Velocity, Target) }) {
                    val goal = it[Target].leader[Position]
                    val p = it[Position]
                    val v = it[Velocity]
                    v.x = goal.x - p.x
                    v.y = goal.y - p.y
                    v.z = goal.z - p.z
                }

            Workload.STATUS -> addStatuses()

            Workload.SPARSE -> {
                each(family { all(Position, Velocity).none(Status) }) { move(it[Position], it[Velocity]) }
                addStatuses()
            }

            Workload.TREE -> {
                once { frame++ }
                each(family { all(Child, Position, Velocity) }) { place(it) }
            }

            Workload.TILES -> addTiles()

            Workload.SORTED -> addSprites()

            Workload.EVENTS -> {
                val hits = ArrayList<Hit>()
                once { for (i in script.visits() downTo 1) hits.add(Hit(anyEntity(), i and 7)) }
                once {
                    for (hit in hits) hit.target[Vitals].points -= hit.damage
                    hits.clear()
                }
            }

            Workload.BY_HANDLE ->
                once {
                    repeat(script.visits()) {
                        val entity = anyEntity()
                        if (entity has Vitals) entity[Vitals].points++
                    }
                }

            Workload.OBJECTS ->
                each(family { all(Brain, Vitals) }) {
                    val brain = it[Brain]
                    brain.thoughts++
                    brain.mood += it[Vitals].armour
                }

            Workload.BULLETS -> {
                each(family { all(Bullet) }) { if (--it[Bullet].frames == 0) it.remove() }
                once { repeat(script.bullets()) { fire(script.newId()) } }
            }

            Workload.ENTER_EXIT ->
                once {
                    for (slot in script.recovered()) entities[slot].configure { it -= Status }
                    for (slot in script.afflicted()) {
                        entities[slot].configure { it += Status(Script.DURATION) }
                    }
                }

            else -> throw IllegalArgumentException("${script.row()} is not a living row")
        }
    }

    private fun World.addStatuses() {
        each(family { all(Status) }) { entity ->
            if (--entity[Status].frames == 0) entity.configure { it -= Status }
        }
        once { repeat(script.statuses()) { anyEntity().configure { it += Status(Script.DURATION) } } }
    }

    private fun World.addTiles() {
        each(family { all(Identity, Tile) }) {
            if (script.isWalking(it[Identity].id)) {
                val tile = it[Tile]
                occupants(tile).minusAssign(it)
                tile.x = script.next(tile.x)
                occupants(tile).plusAssign(it)
            }
        }
        once {
            repeat(script.visits()) {
                total += occupants[script.anyCoordinate() + script.anyCoordinate() * script.side()]?.size ?: 0
            }
        }
    }

    private fun World.addSprites() {
        each(family { all(Position, Velocity, Sprite) }) {
            val p = it[Position]
            move(p, it[Velocity])
            p.y = Traits.wrap(p.y)
        }
        val sprites = family { all(Position, Sprite) }
        val byHeight = compareEntity(this) { a, b -> a[Position].y.compareTo(b[Position].y) }
        once { sprites.sort(byHeight) }
        each(sprites) {
            total = Traits.drawn(total, it[Position].y)
            images += it[Sprite].image
        }
    }

    /** Places an entity once a frame, and first any ancestor that is behind. */
    private fun World.place(entity: Entity): Position {
        val p = entity[Position]
        val link = entity.getOrNull(Child)
        if (link != null && link.placed != frame) {
            link.placed = frame
            val parent = place(link.parent)
            val offset = entity[Velocity]
            p.x = parent.x + offset.x
            p.y = parent.y + offset.y
            p.z = parent.z + offset.z
        }
        return p
    }

    private fun fire(id: Long) = world.entity {
        it += position(id)
        it += velocity(id)
        it += Identity(id, Traits.name(id))
        it += Bullet(Script.DURATION)
    }

    private fun anyEntity() = entities[script.anySlot()]

    private fun occupants(tile: Tile) = occupants.getOrPut(tile.y * script.side() + tile.x) { MutableEntityBag(4) }

    override fun spawn(slot: Int, id: Long, table: Int) {
        entities[slot] =
            world.entity {
                it += position(id)
                it += velocity(id)
                it += Vitals(Traits.points(id), Traits.armour(id))
                it += Identity(id, Traits.name(id))
                if (script.row() == Workload.TILES) {
                    val tile = Tile(Traits.tile(id, 0, script.side()), Traits.tile(id, 1, script.side()))
                    it += tile
                    occupants(tile).plusAssign(it)
                }
                if (script.row() == Workload.OBJECTS) it += Brain()
                if (script.hasSprite(slot)) it += Sprite(slot)
                for (marker in MARKERS.indices) if (table shr marker and 1 != 0) it += MARKERS[marker]
            }
    }

    override fun despawn(slot: Int) {
        val entity = entities[slot]
        if (script.row() == Workload.TILES) occupants(with(world) { entity[Tile] }).minusAssign(entity)
        world -= entity
    }

    override fun mark(slot: Int, marker: Int, present: Boolean) = with(world) {
        entities[slot].configure { if (present) it += MARKERS[marker] else it -= MARKERS[marker] }
    }

    override fun link(slot: Int, other: Int) = with(world) {
        val to = entities[other]
        entities[slot].configure {
            if (script.row() == Workload.TREE) it += Child(to) else it += Target(to)
        }
    }

    private fun World.digest(digest: Digest) {
        forEach { e ->
            val id = e[Identity].id
            fun part(name: String, vararg fields: Number) =
                digest.part(id, name, *fields.map(Number::toDouble).toDoubleArray())
            val p = e[Position]
            val v = e[Velocity]
            part(e[Identity].name, p.x, p.y, p.z, v.x, v.y, v.z)
            e.getOrNull(Vitals)?.let { part("vitals", it.points, it.armour) }
            e.getOrNull(Status)?.let { part("status", it.frames) }
            e.getOrNull(Tile)?.let { part("tile", it.x, it.y) }
            e.getOrNull(Sprite)?.let { part("sprite", it.image) }
            e.getOrNull(Bullet)?.let { part("bullet", it.frames) }
            e.getOrNull(Brain)?.let { part("brain", it.thoughts, it.mood) }
            val other = e.getOrNull(Target)?.leader ?: e.getOrNull(Child)?.parent
            if (other != null) digest.link(id, other[Identity].id)
            for (marker in MARKERS.indices) if (e has MARKERS[marker]) part("marker", marker)
        }
        digest.total(total + images + members.sum())
    }

    companion object {
        private val MARKERS = List<EntityTag>(Script.MAX_MARKERS) { object : EntityTag() {} }

        @JvmStatic fun entries(): List<Entry> = Entry.living("fleks") { FleksLiving(it).trial() }

        @JvmStatic
        fun trackingEntries(): List<Entry> =
            listOf(Entry.tracking(Workload.ENTER_EXIT, "fleks") { FleksLiving(it).trial() })
    }
}

private fun position(id: Long) = Position(Traits.position(id, 0), Traits.position(id, 1), Traits.position(id, 2))

private fun velocity(id: Long) = Velocity(Traits.velocity(id, 0), Traits.velocity(id, 1), Traits.velocity(id, 2))

private fun move(p: Position, v: Velocity) {
    p.x += v.x
    p.y += v.y
    p.z += v.z
}
