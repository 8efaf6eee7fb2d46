cyano_library(USES core_base PRIVATE PkgConfig::libyaml yaml-cpp)
