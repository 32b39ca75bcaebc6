plugins {
    `java-library`
}

dependencies {
    api("dev.weft:weft-core:${property("weftVersion")}")
    annotationProcessor("dev.weft:weft-processor:${property("weftVersion")}")
    compileOnly("org.jspecify:jspecify:1.0.1")
}
