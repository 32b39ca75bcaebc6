plugins {
    kotlin("jvm")
    id("com.google.devtools.ksp")
}

val weftVersion = property("weftVersion")

dependencies {
    implementation("dev.weft:weft-kotlin:$weftVersion")
    ksp("dev.weft:weft-ksp:$weftVersion")
}
