;; The engine's two inner loops in WebAssembly, for Life's own rule. Read ../step-life.ts and ../step.ts
;; first: these do the same sums, on 128 cells at once. `(op a b)` means `op(a, b)`, and addresses are bytes.
;; After a change, `npx vitest run kernel --update` makes kernel-bytes.ts afresh.
(module
  ;; One workbench for all forests: each is copied in, and the results are copied out. It never grows.
  (memory (export "memory") 256 256)

  ;; Four columns of the ledger, with 256 counts of 4 bytes each.
  (global $deer (export "deer") i32 (i32.const 0x000))
  (global $born (export "born") i32 (i32.const 0x400))
  (global $lonely (export "lonely") i32 (i32.const 0x800))
  (global $overcrowded (export "overcrowded") i32 (i32.const 0xc00))
  ;; Planes of up to 4096 × 4096 bits, laid out as in a Forest, with room for a row above and a row below.
  (global $before (export "before") i32 (i32.const 0x010000))
  (global $alive (export "alive") i32 (i32.const 0x220300))
  (global $crowded (export "crowded") i32 (i32.const 0x430600))
  ;; $before again, with its outer rows, and with a spare word at each end of every row.
  (global $padded i32 (i32.const 0x640900))
  ;; For up to 1024 × 1024 cells: a byte of land for each, and a list with room for 4 bytes for each.
  (global $land (export "land") i32 (i32.const 0xa60000))
  (global $claims (export "claims") i32 (i32.const 0xb70000))

  ;; Post: above and below $before lies the far side of a torus, or an island's empty sea.
  (func $addOuterRows (param $row i32) (param $size i32) (param $torus i32)
    (local $above i32) (local $below i32)
    (local.set $above (i32.sub (global.get $before) (local.get $row)))
    (local.set $below (i32.add (global.get $before) (local.get $size)))
    (if (local.get $torus)
      (then
        (memory.copy (local.get $above) (i32.sub (local.get $below) (local.get $row)) (local.get $row))
        (memory.copy (local.get $below) (global.get $before) (local.get $row)))
      (else
        (memory.fill (local.get $above) (i32.const 0) (local.get $row))
        (memory.fill (local.get $below) (i32.const 0) (local.get $row)))))

  ;; Post: in $padded, the cell beyond each end of a row is the far side of a torus, or an island's empty sea.
  (func $padRows (param $row i32) (param $size i32) (param $lastBit i32) (param $torus i32)
    (local $from i32) (local $to i32) (local $at i32) (local $firstWord i32) (local $lastWord i32)
    (local.set $from (i32.sub (global.get $before) (local.get $row)))
    (local.set $to (global.get $padded))
    (loop $rows
      (local.set $at (i32.const 0))
      (loop $vectors
        (v128.store (i32.add (local.get $to) (local.get $at))
          (v128.load (i32.add (local.get $from) (local.get $at))))
        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br_if $vectors (i32.lt_u (local.get $at) (local.get $row))))

      (local.set $at (i32.sub (local.get $row) (i32.const 4)))
      (local.set $firstWord (i32.load (local.get $from)))
      (local.set $lastWord (i32.load (i32.add (local.get $from) (local.get $at))))
      (i32.store (i32.sub (local.get $to) (i32.const 4))
        (i32.shl (i32.and (i32.shr_u (local.get $lastWord) (local.get $lastBit)) (local.get $torus))
                 (i32.const 31)))
      ;; The cell after the last may fall in the last word or in the spare one, so the two are written as one.
      (i64.store (i32.add (local.get $to) (local.get $at))
        (i64.or (i64.extend_i32_u (local.get $lastWord))
                (i64.shl (i64.extend_i32_u (i32.and (local.get $firstWord) (local.get $torus)))
                         (i64.extend_i32_u (i32.add (local.get $lastBit) (i32.const 1))))))
      (local.set $from (i32.add (local.get $from) (local.get $row)))
      (local.set $to (i32.add (local.get $to) (i32.add (local.get $row) (i32.const 8))))
      (br_if $rows (i32.le_u (local.get $from) (i32.add (global.get $before) (local.get $size))))))

  ;; `stepTile` for four words side by side: walking down them, each row is added up once and serves three times.
  ;; Pre: $from is the row above them in $padded. Post: in $alive and $crowded, they are done from $top up to $end.
  (func $stepStrip (param $row i32) (param $from i32) (param $top i32) (param $end i32)
    (local $at i32) (local $centre v128) (local $west v128) (local $east v128) (local $self v128)
    (local $pairOnes v128) (local $pairTwos v128) (local $sideOnes v128) (local $sideTwos v128)
    (local $aboveOnes v128) (local $aboveTwos v128) (local $belowOnes v128) (local $belowTwos v128)
    (local $differ v128) (local $ones v128) (local $carry v128) (local $rowTwos v128) (local $twos v128)
    (local $fourOrMore v128) (local $to i32) (local $aliveAt i32) (local $crowdedAt i32)
    (local.set $aliveAt (global.get $alive))
    (local.set $crowdedAt (global.get $crowded))
    ;; A row can be decided once the row below it has been read.
    (local.set $at (i32.sub (local.get $top) (i32.shl (local.get $row) (i32.const 1))))
    (loop $rows
      ;; Loading 4 bytes earlier or later lines each of four words up with the word beside it.
      (local.set $centre (v128.load (local.get $from)))
      (local.set $west
        (v128.or (i32x4.shl (local.get $centre) (i32.const 1))
                 (i32x4.shr_u (v128.load (i32.sub (local.get $from) (i32.const 4))) (i32.const 31))))
      (local.set $east
        (v128.or (i32x4.shr_u (local.get $centre) (i32.const 1))
                 (i32x4.shl (v128.load offset=4 (local.get $from)) (i32.const 31))))
      (local.set $pairOnes (v128.xor (local.get $west) (local.get $east)))
      (local.set $pairTwos (v128.and (local.get $west) (local.get $east)))

      (local.set $belowOnes (v128.xor (local.get $pairOnes) (local.get $centre)))
      (local.set $belowTwos (v128.or (local.get $pairTwos) (v128.and (local.get $pairOnes) (local.get $centre))))
      ;; The carry of a + b + c is set where a and b both are, or where they differ and c is.
      (local.set $differ (v128.xor (local.get $aboveOnes) (local.get $sideOnes)))
      (local.set $ones (v128.xor (local.get $differ) (local.get $belowOnes)))
      (local.set $carry (v128.or (v128.and (local.get $aboveOnes) (local.get $sideOnes))
                                 (v128.and (local.get $differ) (local.get $belowOnes))))
      (local.set $differ (v128.xor (local.get $aboveTwos) (local.get $sideTwos)))
      (local.set $rowTwos (v128.xor (local.get $differ) (local.get $belowTwos)))
      (local.set $twos (v128.xor (local.get $rowTwos) (local.get $carry)))
      (local.set $fourOrMore
        (v128.or (v128.or (v128.and (local.get $aboveTwos) (local.get $sideTwos))
                          (v128.and (local.get $differ) (local.get $belowTwos)))
                 (v128.and (local.get $rowTwos) (local.get $carry))))

      ;; The first two turns have read too few rows. It is quicker to write over their results than to skip them.
      (local.set $to (select (local.get $at) (local.get $top) (i32.gt_s (local.get $at) (local.get $top))))
      (v128.store (i32.add (local.get $aliveAt) (local.get $to))
        (v128.and (v128.andnot (local.get $twos) (local.get $fourOrMore))
                  (v128.or (local.get $ones) (local.get $self))))
      (v128.store (i32.add (local.get $crowdedAt) (local.get $to))
        (v128.or (v128.and (local.get $ones) (local.get $twos)) (local.get $fourOrMore)))

      (local.set $aboveOnes (v128.xor (local.get $sideOnes) (local.get $self)))
      (local.set $aboveTwos (v128.or (local.get $sideTwos) (v128.and (local.get $sideOnes) (local.get $self))))
      (local.set $self (local.get $centre))
      (local.set $sideOnes (local.get $pairOnes))
      (local.set $sideTwos (local.get $pairTwos))
      (local.set $from (i32.add (local.get $from) (i32.add (local.get $row) (i32.const 8))))
      (local.set $at (i32.add (local.get $at) (local.get $row)))
      (br_if $rows (i32.lt_s (local.get $at) (local.get $end)))))

  ;; Covers the plane with strips, in bands of 64 rows so that the work stays in the processor's cache. The last
  ;; strip of a band may spill into the start of each next row, so it goes first, and the others write over that.
  (func $stepStrips (param $row i32) (param $size i32)
    (local $from i32) (local $top i32) (local $end i32) (local $left i32)
    (local.set $from (global.get $padded))
    (loop $bands
      (local.set $end (i32.add (local.get $top) (i32.mul (local.get $row) (i32.const 64))))
      (if (i32.gt_u (local.get $end) (local.get $size)) (then (local.set $end (local.get $size))))
      (local.set $left (i32.and (i32.sub (local.get $row) (i32.const 1)) (i32.const -16)))
      (loop $strips
        (call $stepStrip (local.get $row) (i32.add (local.get $from) (local.get $left))
                         (i32.add (local.get $top) (local.get $left)) (local.get $end))
        (local.set $left (i32.sub (local.get $left) (i32.const 16)))
        (br_if $strips (i32.ge_s (local.get $left) (i32.const 0))))
      (local.set $from (i32.add (local.get $from) (i32.mul (i32.add (local.get $row) (i32.const 8)) (i32.const 64))))
      (local.set $top (local.get $end))
      (br_if $bands (i32.lt_u (local.get $top) (local.get $size)))))

  ;; Post: the bits of $alive that lie past the width are 0.
  (func $trimRows (param $row i32) (param $size i32) (param $lastBit i32)
    (local $at i32) (local $last i32) (local $inside i32)
    (local.set $inside (i32.shr_u (i32.const -1) (i32.sub (i32.const 31) (local.get $lastBit))))
    (loop $rows
      (local.set $at (i32.add (local.get $at) (local.get $row)))
      (local.set $last (i32.sub (i32.add (global.get $alive) (local.get $at)) (i32.const 4)))
      (i32.store (local.get $last) (i32.and (i32.load (local.get $last)) (local.get $inside)))
      (br_if $rows (i32.lt_u (local.get $at) (local.get $size)))))

  ;; Pre: $row and $size are the bytes in a row and in a plane, $lastBit is the place of a row's last cell in
  ;; its word, and $torus is 1 or 0. Post: $alive and $crowded follow from $before.
  (func (export "life") (param $row i32) (param $size i32) (param $lastBit i32) (param $torus i32)
    (call $addOuterRows (local.get $row) (local.get $size) (local.get $torus))
    (call $padRows (local.get $row) (local.get $size) (local.get $lastBit) (local.get $torus))
    (call $stepStrips (local.get $row) (local.get $size))
    (call $trimRows (local.get $row) (local.get $size) (local.get $lastBit)))

  ;; Books every death, and every birth that leaves the land as it is. The other births are listed in $claims
  ;; as `cell * 512 + colony`, where colony 256 stands for a tie or a cell on an edge.
  ;; Pre: $before, $alive, $crowded, $land and $deer are filled in. Post: the length of the list.
  (func (export "book") (param $row i32) (param $width i32) (param $height i32) (result i32)
    (local $y i32) (local $left i32) (local $at i32) (local $start i32) (local $from i32) (local $listed i32)
    (local $changed i64) (local $births i64) (local $deaths i64) (local $crowded i64)
    (local $colony i32) (local $wanted v128) (local $own i64) (local $deep i64) (local $lane i32)
    (local $bit i32) (local $cell i32) (local $count i32)
    (memory.fill (global.get $born) (i32.const 0) (i32.const 0xc00))
    (loop $rows
      (local.set $left (i32.const 0))
      (loop $stretches (block $quiet
        ;; A stretch of 64 cells at a time, of which those past the width belong to the next row.
        (local.set $at
          (i32.add (i32.mul (local.get $y) (local.get $row)) (i32.shr_u (local.get $left) (i32.const 3))))
        (local.set $births (i64.load (i32.add (global.get $alive) (local.get $at))))
        (local.set $changed
          (i64.xor (local.get $births) (i64.load (i32.add (global.get $before) (local.get $at)))))
        (if (i32.le_u (i32.sub (local.get $width) (local.get $left)) (i32.const 32))
          (then (local.set $changed (i64.and (local.get $changed) (i64.const 0xffffffff)))))
        (br_if $quiet (i64.eqz (local.get $changed)))
        (local.set $births (i64.and (local.get $births) (local.get $changed)))
        (local.set $start (i32.add (i32.mul (local.get $y) (local.get $width)) (local.get $left)))

        ;; Most stretches lie on the land of one colony or two, and a colony's cells are counted all at once.
        (loop $colonies
          (local.set $from (i32.add (global.get $land) (local.get $start)))
          (local.set $colony (i32.load8_u (i32.add (local.get $from) (i32.wrap_i64 (i64.ctz (local.get $changed))))))
          (local.set $wanted (i8x16.splat (local.get $colony)))
          ;; $own gets a bit for each cell that is its land, and $deep for each that has its land above and below.
          ;; A comparison takes 16 cells, so there are four, from right to left.
          (local.set $own (i64.const 0))
          (local.set $deep (i64.const 0))
          (local.set $lane (i32.add (local.get $from) (i32.const 64)))
          (loop $lanes
            (local.set $lane (i32.sub (local.get $lane) (i32.const 16)))
            (local.set $own (i64.or (i64.shl (local.get $own) (i64.const 16)) (i64.extend_i32_u
              (i8x16.bitmask (i8x16.eq (local.get $wanted) (v128.load (local.get $lane)))))))
            (local.set $deep (i64.or (i64.shl (local.get $deep) (i64.const 16)) (i64.extend_i32_u
              (i8x16.bitmask (v128.and
                (i8x16.eq (local.get $wanted) (v128.load (i32.sub (local.get $lane) (local.get $width))))
                (i8x16.eq (local.get $wanted) (v128.load (i32.add (local.get $lane) (local.get $width)))))))))
            (br_if $lanes (i32.ne (local.get $lane) (local.get $from))))

          ;; A newborn with one colony's land on all eight sides has its parents there. The forest's first and
          ;; last rows have no such cell: without a sign 0 − 1 is huge, so one comparison finds both. At the last column
          ;; the far side of a torus is read a row too low, which can miss one parent. The other two outvote it.
          (local.set $deep (select (i64.and (local.get $deep) (local.get $own)) (i64.const 0)
            (i32.lt_u (i32.sub (local.get $y) (i32.const 1)) (i32.sub (local.get $height) (i32.const 2)))))
          (local.set $deep (i64.and (i64.and (local.get $births) (local.get $deep))
            (i64.and (i64.shl (local.get $deep) (i64.const 1)) (i64.shr_u (local.get $deep) (i64.const 1)))))
          (local.set $own (i64.and (local.get $own) (local.get $changed)))
          (local.set $deaths (i64.and (local.get $own) (i64.xor (local.get $own) (local.get $births))))
          (local.set $crowded (i64.and (local.get $deaths) (i64.load (i32.add (global.get $crowded) (local.get $at)))))

          (local.set $colony (i32.shl (local.get $colony) (i32.const 2)))
          (local.set $count (i32.add (global.get $born) (local.get $colony)))
          (i64.store32 (local.get $count) (i64.add (i64.load32_u (local.get $count)) (i64.popcnt (local.get $deep))))
          (local.set $count (i32.add (global.get $overcrowded) (local.get $colony)))
          (i64.store32 (local.get $count) (i64.add (i64.load32_u (local.get $count)) (i64.popcnt (local.get $crowded))))
          (local.set $count (i32.add (global.get $lonely) (local.get $colony)))
          (i64.store32 (local.get $count) (i64.add (i64.load32_u (local.get $count))
            (i64.popcnt (i64.xor (local.get $deaths) (local.get $crowded)))))
          (local.set $births (i64.xor (local.get $births) (local.get $deep)))
          (local.set $changed (i64.xor (local.get $changed) (local.get $own)))
          (br_if $colonies (i64.ne (local.get $changed) (i64.const 0))))

        ;; The births near a border are left, and go one by one.
        (loop $births
          (br_if $quiet (i64.eqz (local.get $births)))
          (local.set $bit (i32.wrap_i64 (i64.ctz (local.get $births))))
          (local.set $cell (i32.add (local.get $start) (local.get $bit)))
          (local.set $colony (call $colonyOfNewborn (local.get $row) (local.get $width) (local.get $height)
                                                    (i32.add (local.get $left) (local.get $bit)) (local.get $y)))
          (if (i32.eq (local.get $colony) (i32.load8_u (i32.add (global.get $land) (local.get $cell))))
            (then
              (local.set $count (i32.add (global.get $born) (i32.shl (local.get $colony) (i32.const 2))))
              (i32.store (local.get $count) (i32.add (i32.load (local.get $count)) (i32.const 1))))
            (else
              (i32.store (i32.add (global.get $claims) (i32.shl (local.get $listed) (i32.const 2)))
                (i32.or (i32.shl (local.get $cell) (i32.const 9)) (local.get $colony)))
              (local.set $listed (i32.add (local.get $listed) (i32.const 1)))))
          (local.set $births (i64.and (local.get $births) (i64.sub (local.get $births) (i64.const 1))))
          (br $births)))

        (local.set $left (i32.add (local.get $left) (i32.const 64)))
        (br_if $stretches (i32.lt_u (local.get $left) (local.get $width))))
      (local.set $y (i32.add (local.get $y) (i32.const 1)))
      (br_if $rows (i32.lt_u (local.get $y) (local.get $height))))
    (call $balance)
    (local.get $listed))

  ;; Pre: a deer was born on this cell. Post: the colony of two of its parents; or 256, for a tie or a cell on an edge.
  (func $colonyOfNewborn (param $row i32) (param $width i32) (param $height i32) (param $x i32) (param $y i32)
                         (result i32)
    (local $from i32) (local $shift i32) (local $near i32) (local $corner i32)
    (local $a i32) (local $b i32) (local $c i32)
    ;; From here on, (x, y) is the top left corner of the 3 × 3 cells around the birth.
    (local.set $x (i32.sub (local.get $x) (i32.const 1)))
    (local.set $y (i32.sub (local.get $y) (i32.const 1)))
    (if (i32.or (i32.ge_u (local.get $x) (i32.sub (local.get $width) (i32.const 2)))
                (i32.ge_u (local.get $y) (i32.sub (local.get $height) (i32.const 2))))
      (then (return (i32.const 256))))

    ;; $near has bit `4 * dy + dx` for each parent. A load may start at any byte, so seams between words do not matter.
    (local.set $from (i32.add (i32.add (global.get $before) (i32.mul (local.get $y) (local.get $row)))
                              (i32.add (local.get $row) (i32.shr_u (local.get $x) (i32.const 3)))))
    (local.set $shift (i32.and (local.get $x) (i32.const 7)))
    (local.set $a (i32.shr_u (i32.load (i32.sub (local.get $from) (local.get $row))) (local.get $shift)))
    (local.set $b (i32.shr_u (i32.load (local.get $from)) (local.get $shift)))
    (local.set $c (i32.shr_u (i32.load (i32.add (local.get $from) (local.get $row))) (local.get $shift)))
    (local.set $near (i32.or (i32.and (local.get $a) (i32.const 7))
      (i32.or (i32.shl (i32.and (local.get $b) (i32.const 7)) (i32.const 4))
              (i32.shl (i32.and (local.get $c) (i32.const 7)) (i32.const 8)))))

    ;; Exactly three bits are set: the lowest, the next and the highest. Each becomes a colony.
    (local.set $a (i32.ctz (local.get $near)))
    (local.set $b (i32.ctz (i32.and (local.get $near) (i32.sub (local.get $near) (i32.const 1)))))
    (local.set $c (i32.sub (i32.const 31) (i32.clz (local.get $near))))
    (local.set $corner
      (i32.add (global.get $land) (i32.add (i32.mul (local.get $y) (local.get $width)) (local.get $x))))
    (local.set $a (i32.load8_u (i32.add (i32.add (local.get $corner) (i32.and (local.get $a) (i32.const 3)))
      (i32.mul (i32.shr_u (local.get $a) (i32.const 2)) (local.get $width)))))
    (local.set $b (i32.load8_u (i32.add (i32.add (local.get $corner) (i32.and (local.get $b) (i32.const 3)))
      (i32.mul (i32.shr_u (local.get $b) (i32.const 2)) (local.get $width)))))
    (local.set $c (i32.load8_u (i32.add (i32.add (local.get $corner) (i32.and (local.get $c) (i32.const 3)))
      (i32.mul (i32.shr_u (local.get $c) (i32.const 2)) (local.get $width)))))
    ;; If the first two differ the third decides, unless it differs from both.
    (select (local.get $a)
            (select (local.get $c) (i32.const 256)
                    (i32.or (i32.eq (local.get $c) (local.get $a)) (i32.eq (local.get $c) (local.get $b))))
            (i32.eq (local.get $a) (local.get $b))))

  ;; Post: deer += born − lonely − overcrowded, worked out for four colonies at a time.
  (func $balance
    (local $at i32)
    (loop $colonies
      (v128.store (i32.add (global.get $deer) (local.get $at))
        (i32x4.sub
          (i32x4.add (v128.load (i32.add (global.get $deer) (local.get $at)))
                     (v128.load (i32.add (global.get $born) (local.get $at))))
          (i32x4.add (v128.load (i32.add (global.get $lonely) (local.get $at)))
                     (v128.load (i32.add (global.get $overcrowded) (local.get $at))))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $colonies (i32.lt_u (local.get $at) (i32.const 0x400))))))
