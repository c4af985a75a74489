# Writes the Metal shaders from the GLSL that the other back ends test. It needs glslangValidator and spirv-cross.
#
#     cmake -P src/render/metal/derive_shaders.cmake
#
# With -DCHECK=ON it needs neither, and fails if the GLSL has changed since.

set(glsl ${CMAKE_CURRENT_LIST_DIR}/../shaders)

function(append_stage output file stage entry)
    execute_process(COMMAND glslangValidator --quiet -V -DMETAL ${glsl}/${file} -o ${output}.spv
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND spirv-cross --msl --rename-entry-point main ${entry} ${stage} ${output}.spv
        OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE ${output}.spv)
    string(STRIP "${source}" source)
    file(APPEND ${output} "\n${source}\n")
endfunction()

function(derive output vertex_file prefix)
    file(READ ${glsl}/${vertex_file} vertex)
    file(READ ${glsl}/shade.frag fragment)
    string(SHA1 digest "${vertex}${fragment}")
    if(CHECK)
        file(STRINGS ${output} found REGEX ${digest})
        if(NOT found)
            message(FATAL_ERROR "${output} is out of date. Run: cmake -P ${CMAKE_CURRENT_LIST_FILE}")
        endif()
        return()
    endif()
    file(WRITE ${output} "// Written by derive_shaders.cmake from GLSL with the digest ${digest}. Do not edit.\n"
                         "// Compile it with -fno-fast-math.\n")
    append_stage(${output} ${vertex_file} vert ${prefix}Vertex)
    append_stage(${output} shade.frag frag ${prefix}Fragment)
endfunction()

derive(${CMAKE_CURRENT_LIST_DIR}/boxes.metal box.vert boxwoodBox)
derive(${CMAKE_CURRENT_LIST_DIR}/../offscreen/solids.metal solid.vert boxwoodSolid)
