;; Who lives in the next generation. Read ../step-life.ts first: this does the same sums, on 128 cells at once.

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
