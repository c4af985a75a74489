# Gives Doxygen the structure that the C++ headers show in plain comments, so that they need none of its commands.
# The comment that opens a file describes the file, a folder is a group, and a plain comment that stands between blank
# lines in a class heads a section. Declarations keep the numbers of their lines.

function endSection() {
    if (inSection) printf "/** @} */ "
    inSection = 0
}

FNR == 1 {
    depth = split(FILENAME, folders, "/")
    group = folders[depth - 1]
    if (group == "broadphase") group = "world"
    if (group == "boxwood") group = ""
    inOpening = 1
    print "/// @file"
}

/^#pragma once/ { next }
inOpening && /^\/\// { print "/" $0; next }
{ inOpening = 0 }

group && /^namespace boxwood.*[{]$/ { print $0 " /** @addtogroup " group " */ /** @{ */"; next }
group && /^[}]  \/\/ namespace boxwood/ { print "/** @} */ " $0; next }

/^    \/\/ / && previous == "" { comment = comment $0 "\n"; next }

comment && $0 == "" {
    endSection()
    gsub(/    \/\/ /, "", comment)
    if (!sub(/\. /, "\n", comment)) comment = comment "\n"
    printf "/** @name %s*/ /** @{ */ ", comment
    comment = ""
    inSection = 1
    next
}

/^(private:|protected:|[}];)/ { endSection() }
{ print comment $0; comment = ""; previous = $0 }
