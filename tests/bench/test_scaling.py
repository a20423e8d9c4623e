from bench.scaling import rename_definitions

MODULE = """
$kernel{0} = comdat any
@table{0} = global ptr @kernel{0}
@dynamic = external addrspace(3) global [0 x i8]
@llvm.used = appending global [1 x ptr] [ptr @table{0}]
declare void @kernel_helper()
define weak_odr void @kernel{0}() comdat {{
  call void @kernel_helper()
  ret void
}}
"""


def test_only_definitions_are_renamed():
    assert rename_definitions(MODULE.format(""), "_7") == MODULE.format("_7")
