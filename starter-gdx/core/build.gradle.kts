plugins {
    `java-library`
}

val weftVersion: String by project
val gdxVersion: String by project

dependencies {
    api("com.badlogicgames.gdx:gdx:$gdxVersion")
    api("dev.weft:weft-gdx:$weftVersion")
    annotationProcessor("dev.weft:weft-processor:$weftVersion")
    compileOnly("org.jspecify:jspecify:1.0.1")
}

tasks.withType<JavaCompile>().configureEach {
    options.release = 17
}
