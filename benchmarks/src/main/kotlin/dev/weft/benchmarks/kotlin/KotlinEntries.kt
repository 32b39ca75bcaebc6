package dev.weft.benchmarks.kotlin

import dev.weft.App
import dev.weft.Phase
import dev.weft.SystemDef
import dev.weft.benchmarks.workload.Entry
import dev.weft.benchmarks.workload.Script
import dev.weft.benchmarks.workload.Start
import dev.weft.benchmarks.workload.Trial
import dev.weft.benchmarks.workload.Workload
import dev.weft.kotlin.query

/** Weft's entries in Kotlin. */
object KotlinEntries {
    @JvmStatic
    fun all(): List<Entry> = listOf(Workload.MOVE, Workload.BRANCH, Workload.FOLLOW).map { row ->
        Entry(row, "weft-kotlin") { entities, tables -> KotlinLiving(Script(row, entities, tables)).trial() }
    } + listOf(
        Entry(Workload.ITERATE_10K, "weft-kotlin") { n -> iterate(n, GameSystems.move()) },
        Entry(Workload.ITERATE_10K, "weft-kotlin-views") { n -> iterate(n, GameSystems.moveViews()) },
    )

    private fun iterate(entities: Int, system: SystemDef): Trial {
        val app = App().add(Phase.FIXED, system)
        val world = app.world()
        world.builder()
            .insertEach(Position::class.java) {
                Position(Start.position(it, 0), Start.position(it, 1), Start.position(it, 2))
            }
            .insertEach(Velocity::class.java) {
                Velocity(Start.velocity(it, 0), Start.velocity(it, 1), Start.velocity(it, 2))
            }
            .insertEach(Rotation::class.java) {
                Rotation(Start.rotation(it, 0), Start.rotation(it, 1), Start.rotation(it, 2))
            }
            .insertEach(Scale::class.java) { Scale(Start.scale(it, 0), Start.scale(it, 1), Start.scale(it, 2)) }
            .spawn(entities)
        return Trial.of({ app.step(1) }) { digest ->
            world.query<Position>().forEach { _, (x, y, z) -> digest.vector(Start.POSITION, x, y, z) }
            world.query<Velocity>().forEach { _, (x, y, z) -> digest.vector(Start.VELOCITY, x, y, z) }
            world.query<Rotation>().forEach { _, (x, y, z) -> digest.vector(Start.ROTATION, x, y, z) }
            world.query<Scale>().forEach { _, (x, y, z) -> digest.vector(Start.SCALE, x, y, z) }
        }
    }
}
