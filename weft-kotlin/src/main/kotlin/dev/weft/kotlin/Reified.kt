package dev.weft.kotlin

import dev.weft.Commands
import dev.weft.Entity
import dev.weft.EntityEdit
import dev.weft.Lookup
import dev.weft.LookupMut
import dev.weft.Query
import dev.weft.ReadWorld
import dev.weft.Registration
import dev.weft.Selection
import dev.weft.World

/** The entity's component of type [T]. It fails with `dead-entity` or `missing-component`. */
public inline fun <reified T : Any> ReadWorld.get(entity: Entity): T = get(entity, T::class.java)

/** The entity's component of type [T], or null if it has none. */
public inline fun <reified T : Any> ReadWorld.find(entity: Entity): T? = find(entity, T::class.java).orElse(null)

/** Whether the entity has a component of type [T]. */
public inline fun <reified T : Any> ReadWorld.has(entity: Entity): Boolean = has(entity, T::class.java)

/** Replaces the entity's component of type [T] by what [change] makes of it, and returns the new value. */
public inline fun <reified T : Any> World.update(entity: Entity, crossinline change: (T) -> T): T =
    update(entity, T::class.java) { change(it) }

/** Removes the entity's component of type [T], and returns whether it had one. */
public inline fun <reified T : Any> World.remove(entity: Entity): Boolean = remove(entity, T::class.java)

/** Queues the removal of the entity's component of type [T]. */
public inline fun <reified T : Any> Commands.remove(entity: Entity): Unit = remove(entity, T::class.java)

/** Adds the removal of the component of type [T] to this edit. */
public inline fun <reified T : Any> EntityEdit.remove(): EntityEdit = remove(T::class.java)

/** The resource of type [R]. It fails with `missing-resource`. */
public inline fun <reified R : Any> ReadWorld.resource(): R = resource(R::class.java)

/** The resource of type [R], or null if there is none. */
public inline fun <reified R : Any> ReadWorld.findResource(): R? = findResource(R::class.java).orElse(null)

/** Reads the components of type [T] by entity. */
public inline fun <reified T : Any> ReadWorld.lookup(): Lookup<T> = lookup(T::class.java)

/** Reads and writes the components of type [T] by entity. */
public inline fun <reified T : Any> World.lookup(): LookupMut<T> = lookup(T::class.java)

/** The query of the row type [R]. */
public inline fun <reified R : Any> ReadWorld.rows(): Query<R> = rows(R::class.java)

/** The entities that have an [A]. */
public inline fun <reified A : Any> ReadWorld.query(): Selection.Of1<A> = query(A::class.java)

/** The entities that have an [A] and a [B]. */
public inline fun <reified A : Any, reified B : Any> ReadWorld.query(): Selection.Of2<A, B> =
    query(A::class.java, B::class.java)

/** The entities that have an [A], a [B] and a [C]. */
public inline fun <reified A : Any, reified B : Any, reified C : Any> ReadWorld.query(): Selection.Of3<A, B, C> =
    query(A::class.java, B::class.java, C::class.java)

/** Declares [T] as a component type, and gives its options. */
public inline fun <reified T : Any> World.register(): Registration<T> = register(T::class.java)
