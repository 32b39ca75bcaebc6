# Rules for ProGuard and R8: what Weft finds by name or by reflection.
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,Signature,InnerClasses,EnclosingMethod,Record,PermittedSubclasses
-keep @interface dev.weft.** { *; }
# R8 keeps the annotations only of classes that a rule names.
-keep,allowshrinking @dev.weft.* class *

# A generated class is found by the name of the type that it was written for.
-keep @dev.weft.Component class * { <fields>; <init>(...); }
-keep @dev.weft.Row interface *
-keep class * extends dev.weft.runtime.Column { public <init>(...); }
-keep class * extends dev.weft.runtime.RowQuery { public <init>(...); }
-keep,allowobfuscation @dev.weft.runtime.ViewOf class *
-keep class **_Members { public <init>(); }
-keep @dev.weft.Described class * { !static <fields>; <init>(...); static ** INSTANCE; }
-keep class * extends @dev.weft.Described * { !static <fields>; <init>(...); static ** INSTANCE; }
-if @dev.weft.Described class **
-keep class <1>$* { !static <fields>; <init>(...); static ** INSTANCE; }

# Any record or enum can be a component, a resource, an event or a field of one. Snapshots read its
# members, and state hashes and save files hold its names.
-keep class * extends java.lang.Record { !static <fields>; <init>(...); public !static *** *(); }
-keep enum * { <fields>; public static **[] values(); }

# Saves hold simple names, and R8 forgets that a class is nested unless the one around it is kept.
-if class **$* extends java.lang.Record
-keep class <1>
-if enum **$*
-keep class <1>
-if @dev.weft.* class **$*
-keep class <1>

# Kotlin's objects are told by this field, and its collections by their names.
-keepclassmembers @dev.weft.Component class * { static ** INSTANCE; }
-keepnames class kotlin.collections.Empty*, kotlin.collections.ArrayDeque, kotlin.collections.builders.*Builder
-keepclassmembers class kotlin.collections.ArrayDeque, kotlin.collections.builders.*Builder { public <init>(); }
-dontnote kotlin.**

# Weft's own classes that can be part of a world's state.
-keep class dev.weft.Entity, dev.weft.Rng, dev.weft.Clock, dev.weft.Time, dev.weft.Deadline { !static <fields>; }

# Flight Recorder is used only where it exists, and JSpecify only by compilers.
-keep class dev.weft.internal.frame.FlightEvents** { *; }
-dontwarn dev.weft.internal.frame.FlightEvents**
-dontwarn org.jspecify.**

# Reflection on records and sealed types is used only where it exists.
-dontwarn dev.weft.internal.value.DeclaredMembers

# ProGuard cannot match the polymorphic signature of MethodHandle.invokeExact.
-dontwarn dev.weft.internal.value.Reflect
-dontnote dev.weft.**
