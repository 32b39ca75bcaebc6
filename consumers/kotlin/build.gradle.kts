plugins {
    kotlin("jvm") apply false
    id("com.google.devtools.ksp") apply false
}

subprojects {
    tasks.withType<org.jetbrains.kotlin.gradle.tasks.KotlinCompile> { compilerOptions.allWarningsAsErrors = true }
    tasks.withType<JavaCompile> { options.compilerArgs.addAll(listOf("-Xlint:all,-processing", "-Werror")) }
    tasks.register<Sync>("collect") {
        from(tasks.named("jar"), configurations.named("runtimeClasspath"))
        into(layout.buildDirectory.dir("jars"))
    }
}
