# Runs PROGRAM with the argument NAME. It must exit with 0 and, if EXPECTED names a file, print what that holds.
execute_process(COMMAND ${PROGRAM} ${NAME} OUTPUT_VARIABLE printed TIMEOUT 50 COMMAND_ERROR_IS_FATAL ANY)
if(EXPECTED)
    file(READ ${EXPECTED} expected)
    if(NOT printed STREQUAL expected)
        message(FATAL_ERROR "The page says that it prints:\n${expected}But it printed:\n${printed}")
    endif()
endif()
