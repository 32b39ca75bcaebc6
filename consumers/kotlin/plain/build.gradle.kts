plugins {
    kotlin("jvm")
}

dependencies {
    implementation("dev.weft:weft-core:${property("weftVersion")}")
}
