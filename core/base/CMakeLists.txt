cyano_library(PRIVATE nlohmann_json::nlohmann_json)
