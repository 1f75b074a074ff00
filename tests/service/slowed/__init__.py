"""An app that only the fault trials install. It makes a small import as long and as divided as a large one."""
