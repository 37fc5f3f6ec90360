SCENE quay #fade
@ANN says "$ann.name has $ann.eye_color eyes; $ann.pronoun_subject is $ann.age."
choice "Wait" {
    $bells = 2
    EMIT sound "harbour bell" $bells -1.5 #loud
    EMIT autosave
    @ANN to far_left
    @ANN change hair into windswept
    @ANN change hair_color into "#aa3300"
    SCENE night/quay
    PAN to left
}
END
