//go:build gc && !purego

#include "textflag.h"

// func countEights(dst []Word, w, step Word)
TEXT ·countEights(SB), NOSPLIT, $0-40
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ w+24(FP), X0
	MOVQ step+32(FP), X4

	// X0 to X3 hold the next eight IDs, two each, and X4 holds 8*step twice.
	MOVO       X0, X1
	PADDQ      X4, X1
	PUNPCKLQDQ X1, X0
	PUNPCKLQDQ X4, X4
	PSLLQ      $1, X4
	MOVO       X0, X1
	PADDQ      X4, X1
	MOVO       X1, X2
	PADDQ      X4, X2
	MOVO       X2, X3
	PADDQ      X4, X3
	PSLLQ      $2, X4
	PCALIGN    $64

loop:
	MOVOU X0, (DI)
	MOVOU X1, 16(DI)
	MOVOU X2, 32(DI)
	MOVOU X3, 48(DI)
	PADDQ X4, X0
	PADDQ X4, X1
	PADDQ X4, X2
	PADDQ X4, X3
	ADDQ  $64, DI
	SUBQ  $8, CX
	JG    loop
	RET
