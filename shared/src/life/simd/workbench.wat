;; The kernel is the engine's inner loops in WebAssembly, for Life's own rule: this file, then life.wat, homeland.wat
;; and books.wat. `(op a b)` means `op(a, b)`, addresses are bytes, and `offset=$alive` adds that global to an address.
;; Locals start at 0. A `loop` goes round again only at a `br` or a `br_if`. `(select a b c)` is `c ? a : b`, and
;; `(v128.andnot a b)` is `a & ~b`.
;; After a change, `npx vitest run kernel --update` joins the four, puts numbers for offsets, and makes kernel-bytes.ts.

;; One workbench for all forests: each is copied in, and the results are copied out. Only the last one's land stays.
(memory (export "memory") 256 256)

;; Four columns of the ledger, with 256 counts of 4 bytes each.
(global $deer (export "deer") i32 (i32.const 0x000))
(global $born (export "born") i32 (i32.const 0x400))
(global $lonely (export "lonely") i32 (i32.const 0x800))
(global $overcrowded (export "overcrowded") i32 (i32.const 0xc00))

;; Planes of up to 4096 × 4096 bits, laid out as in a Forest, with room for a row above and a row below.
;; Throughout, $row is the bytes in a row of a plane, and $size the bytes in all of it.
(global $before (export "before") i32 (i32.const 0x010000))
(global $alive (export "alive") i32 (i32.const 0x220300))
(global $crowded (export "crowded") i32 (i32.const 0x430600))
;; $before again, with its outer rows, and with a spare word at each end of every row.
(global $padded i32 (i32.const 0x640900))

;; The rest is for up to 1024 × 1024 cells. Each has a byte of land, and room for 4 bytes in a list.
(global $land (export "land") i32 (i32.const 0xa60000))
(global $list (export "list") i32 (i32.const 0xb70000))
;; Three more planes, which homeland.wat explains.
(global $homeland (export "homeland") i32 (i32.const 0xf80900))
(global $wary i32 (i32.const 0xfa9c00))
(global $unbooked i32 (i32.const 0xfd2f00))
;; A byte for each plot, in reading order.
(global $owners i32 (i32.const 0x2000))
;; What happened on eight plots side by side: eight counts of 2 bytes each.
(global $plotBorn i32 (i32.const 0x1000))
(global $plotLonely i32 (i32.const 0x1010))
(global $plotOvercrowded i32 (i32.const 0x1020))
;; The land around one birth: three rows of 4 bytes.
(global $nearLand i32 (i32.const 0x1030))
