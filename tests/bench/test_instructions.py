from bench.instructions import count_gcn, count_sass

SASS = """
	.section	.text.kernel,"ax",@progbits
kernel:
        /*0000*/                   UMOV UR8, 32@lo(fun@unified(region)) ;
        /*0010*/               @P0 EXIT ;
.L_x_0:
        /*0020*/                   BRA `(.L_x_0);
        /*0030*/                   NOP;
	.section	.text.region,"ax",@progbits
        /*0000*/                   CALL.ABS.NOINC `(region) ;
        /*10000*/                  RET.ABS.NODEC R20 0x0 ;
	.section	.text.unused,"ax",@progbits
        /*0000*/                   RET.ABS.NODEC R20 0x0 ;
"""

GCN = """
	.type	helper,@function
helper:
	s_setpc_b64 s[30:31]
	.globl	unused
	.type	unused,@function
unused:
	s_setpc_b64 s[30:31]
	.type	kernel,@function
kernel:
; %bb.0:
	s_add_u32 s4, s4, helper@rel32@lo+4 ; unused
.LBB2_1:
	s_endpgm
	.section	.rodata,"a",@progbits
"""


def test_sass_counts_reached_code_once_and_no_nops():
    assert count_sass(SASS) == {"kernel": 5, "region": 2, "unused": 1}


def test_gcn_counts_reached_code_and_no_directives():
    assert count_gcn(GCN) == {"kernel": 3, "helper": 1, "unused": 1}
